#include "service/shards/manifest.h"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/output_file.h"
#include "quadrille/error.h"
#include "service/input.h"
#include "service/options/values.h"

namespace quadrille::service {
namespace {

/// Version 2 has the fields of version 1. It marks the jobs that release 1.0 would join wrongly: those of `cover`,
/// which split its problem in another way, and those that make what it cannot read. The others are still version 1.
constexpr int newest_manifest_version = 2;

int manifest_version_for(const Arguments& job) {
    const bool is_new_kind = job.has("rules") || job.has("practice") || job.has("pattern");
    const bool is_new = job.command == "cover" || job.command == "tile" || (job.command == "generate" && is_new_kind);
    return is_new ? newest_manifest_version : 1;
}

Outcome outcome_with_status(int status) {
    for (const Outcome outcome : {Outcome::done, Outcome::answered_no, Outcome::limited}) {
        if (exit_status(outcome) == status) return outcome;
    }
    return Outcome::failed;
}

std::vector<std::string> paths_read_by(const Arguments& arguments) {
    return arguments.command == "generate" ? arguments.texts("exclude") : inputs_of(arguments);
}

}  // namespace

void Fingerprint::add(std::string_view text) {
    bytes += text.size();
    crc = static_cast<std::uint32_t>(::crc32_z(crc, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

std::string Fingerprint::digest() const { return fmt::format("{}:{:08x}", bytes, crc); }

Fingerprint fingerprint_of_file(const std::string& path, const Budget& budget) {
    Fingerprint fingerprint;
    std::ifstream file(path, std::ios::binary);
    std::string block(1 << 16, '\0');
    while (file.read(block.data(), std::ssize(block)).gcount() > 0) {
        if (budget.cancelled()) throw Error("interrupted");
        fingerprint.add({block.data(), static_cast<std::size_t>(file.gcount())});
    }
    if (!file.eof()) throw InputError(path, 0, "cannot read this file");
    return fingerprint;
}

bool reads_only_files(const Arguments& arguments) {
    // A board, pieces or a pattern may be typed or in a file, so these jobs tell their output what they read.
    if (arguments.command == "tile" || arguments.has("pattern")) return false;
    return std::ranges::all_of(paths_read_by(arguments), [](const std::string& path) {
        std::error_code error;
        return path != "-" && std::filesystem::is_regular_file(path, error);
    });
}

Manifest manifest_for(const Arguments& arguments) {
    Manifest manifest{.job = arguments, .input_digests = {}, .shard = shard_of(arguments), .content = {}};
    manifest.version = manifest_version_for(arguments);
    for (const char* name : shard_free_options) manifest.job.values.erase(name);
    // Each shard has its own of the first three. The others are inputs, which are told apart by their content.
    for (const char* name : {"shard", "output", "checkpoint", "exclude", "pieces", "pattern"})
        manifest.job.values.erase(name);
    if (!reads_only_files(arguments)) return manifest;
    // By content, since an input may be edited between shards, or have another path on another machine.
    for (const std::string& path : paths_read_by(arguments)) {
        manifest.input_digests.push_back(fingerprint_of_file(path, arguments.environment.budget).digest());
    }
    return manifest;
}

void write_manifest(const std::string& output_path, const Manifest& manifest) {
    Values flags;
    for (const auto& [name, values] : manifest.job.values) flags[spelled(name, Spelling::flag)] = values;
    const nlohmann::json json{{"version", manifest.version},
                              {"command", manifest.job.command},
                              {"options", flags},
                              {"inputs", manifest.job.inputs},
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
    if (!file) throw InputError(output_path, 0, fmt::format("there is no {}; write shards with `shard` and -o", path));
    try {
        const nlohmann::json json = nlohmann::json::parse(file);
        const auto version = json.at("version").get<std::int64_t>();
        if (version < 1 || version > newest_manifest_version) {
            throw InputError(path, 0,
                             fmt::format("this is manifest version {}; this Quadrille reads up to version {}", version,
                                         newest_manifest_version));
        }
        Manifest manifest{Arguments(json.at("command"), {.is_command_line = true}), {}, {}, {}};
        for (const auto& [flag, values] : json.at("options").get<Values>()) manifest.job.set(name_for(flag), values);
        manifest.version = static_cast<int>(version);
        json.at("inputs").get_to(manifest.job.inputs);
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
    } catch (const InputError&) {
        throw;
    } catch (const std::exception& error) {
        throw InputError(path, 0, fmt::format("the manifest is damaged: {}", error.what()));
    }
}

}  // namespace quadrille::service
