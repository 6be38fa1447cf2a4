#include "cli/manifest.h"

#include <fmt/core.h>
#include <zlib.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/output_file.h"
#include "cli/flags.h"
#include "cli/signals.h"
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

/// By content, since an input may be edited between shards, or have another path on another machine.
std::vector<std::string> digests_of_inputs(const Arguments& arguments) {
    std::vector<std::string> inputs = arguments.operands;
    std::ranges::copy(arguments.texts("--exclude"), std::back_inserter(inputs));
    for (std::string& input : inputs) {
        if (std::error_code error; !std::filesystem::is_regular_file(input, error)) continue;
        const Fingerprint fingerprint = fingerprint_of_file(input);
        input = fmt::format("{}:{:08x}", fingerprint.bytes, fingerprint.crc);
    }
    return inputs;
}

}  // namespace

void Fingerprint::add(std::string_view text) {
    bytes += text.size();
    crc = static_cast<std::uint32_t>(::crc32_z(crc, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

Fingerprint fingerprint_of_file(const std::string& path) {
    Fingerprint fingerprint;
    std::ifstream file(path, std::ios::binary);
    std::string block(1 << 16, '\0');
    while (file.read(block.data(), std::ssize(block)).gcount() > 0) {
        if (stop_flag()) throw Error("interrupted");
        fingerprint.add({block.data(), static_cast<std::size_t>(file.gcount())});
    }
    if (!file.eof()) throw InputError(path, 0, "cannot read this file");
    return fingerprint;
}

Manifest manifest_for(const Arguments& arguments) {
    Manifest manifest{
        .job = arguments, .input_digests = digests_of_inputs(arguments), .shard = shard_of(arguments), .content = {}};
    for (const char* name :
         {"--shard", "--output", "--threads", "--isa", "--quiet", "--stats", "--timeout", "--memory", "--exclude"}) {
        manifest.job.options.erase(name);
    }
    return manifest;
}

void write_manifest(const std::string& output_path, const Manifest& manifest) {
    const nlohmann::json json{{"version", manifest_version},
                              {"command", manifest.job.command},
                              {"options", manifest.job.options},
                              {"inputs", manifest.job.operands},
                              {"input_digests", manifest.input_digests},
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
        json.at("input_digests").get_to(manifest.input_digests);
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
