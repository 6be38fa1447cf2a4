#include "cli/manifest.h"

#include <fmt/core.h>
#include <zlib.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "base/output_file.h"
#include "cli/flags.h"
#include "quadrille/error.h"

namespace quadrille::cli {
namespace {

constexpr int manifest_version = 1;

Outcome outcome_with_status(int status) {
    for (const Outcome outcome : {Outcome::done, Outcome::answered_no, Outcome::limited}) {
        if (exit_status(outcome) == status) return outcome;
    }
    return Outcome::failed;
}

}  // namespace

void Fingerprint::add(std::string_view text) {
    bytes += text.size();
    crc = static_cast<std::uint32_t>(::crc32_z(crc, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

Manifest manifest_for(const Arguments& arguments) {
    Manifest manifest{.job = arguments, .shard = shard_of(arguments), .content = {}};
    for (const char* name :
         {"--shard", "--output", "--threads", "--isa", "--quiet", "--stats", "--timeout", "--memory"}) {
        manifest.job.options.erase(name);
    }
    return manifest;
}

void write_manifest(const std::string& output_path, const Manifest& manifest) {
    const nlohmann::json json{{"version", manifest_version},
                              {"command", manifest.job.command},
                              {"options", manifest.job.options},
                              {"inputs", manifest.job.operands},
                              {"shard", manifest.shard.number},
                              {"shards", manifest.shard.count},
                              {"bytes", manifest.content.bytes},
                              {"crc32", manifest.content.crc},
                              {"exit_status", exit_status(manifest.outcome)}};
    const std::string text = json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace);
    base::replace_file(output_path + std::string(manifest_suffix), text + '\n');
}

Manifest read_manifest(const std::string& output_path) {
    const std::string path = output_path + std::string(manifest_suffix);
    std::ifstream file(path);
    if (!file) throw InputError(output_path, 0, fmt::format("there is no {}; write shards with --shard and -o", path));
    try {
        const nlohmann::json json = nlohmann::json::parse(file);
        const auto version = json.at("version").get<std::int64_t>();
        if (version != manifest_version) {
            throw InputError(
                path, 0,
                fmt::format("this is manifest version {}; this Quadrille reads version {}", version, manifest_version));
        }
        Manifest manifest;
        json.at("command").get_to(manifest.job.command);
        json.at("options").get_to(manifest.job.options);
        json.at("inputs").get_to(manifest.job.operands);
        json.at("shard").get_to(manifest.shard.number);
        json.at("shards").get_to(manifest.shard.count);
        json.at("bytes").get_to(manifest.content.bytes);
        json.at("crc32").get_to(manifest.content.crc);
        manifest.outcome = outcome_with_status(json.at("exit_status").get<int>());
        if (manifest.shard.number < 1 || manifest.shard.number > manifest.shard.count) {
            throw InputError(path, 0, "the manifest is damaged: its shard number is out of range");
        }
        return manifest;
    } catch (const nlohmann::json::exception& error) {
        throw InputError(path, 0, fmt::format("the manifest is damaged: {}", error.what()));
    }
}

}  // namespace quadrille::cli
