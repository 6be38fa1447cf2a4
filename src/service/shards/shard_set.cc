#include "service/shards/shard_set.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "base/message.h"
#include "base/output_file.h"
#include "quadrille/error.h"
#include "service/shards/manifest.h"

namespace quadrille::service {
namespace {

using PathsByNumber = std::map<std::uint32_t, std::string>;

std::vector<std::string> shard_paths(const std::vector<std::string>& operands) {
    namespace fs = std::filesystem;
    std::vector<std::string> paths;
    for (const std::string& operand : operands) {
        if (!fs::exists(operand)) throw InputError(operand, 0, "there is no such file, so a shard is missing");
        if (fs::is_directory(operand)) {
            for (const fs::path& path : fs::directory_iterator(operand)) {
                if (fs::exists(path.string().append(manifest_suffix))) paths.push_back(path);
            }
        } else if (!operand.ends_with(manifest_suffix) && !operand.ends_with(base::partial_suffix)) {
            paths.push_back(operand);
        }
    }
    return paths;
}

void check_same_job(const std::string& path, const Manifest& manifest, const std::string& first_path,
                    const Manifest& first) {
    const auto require = [&](bool is_same, std::string_view what) {
        if (is_same) return;
        throw InputError(path, 0, fmt::format("this shard is from another job than {}: {}", first_path, what));
    };
    require(manifest.job.command == first.job.command, "the commands differ");
    require(manifest.version == first.version, "releases that split a job differently wrote them");
    require(manifest.input_digests == first.input_digests, "the inputs differ");
    require(manifest.job.values == first.job.values, "the options differ");
    require(manifest.shard.count == first.shard.count, "the numbers of shards differ");
}

/// Release 1.0 named an input that was no plain file, or left it out.
bool lacks_digest(const Manifest& manifest) {
    if (manifest.shard.count == 1) return false;
    if (manifest.input_digests.empty()) return manifest.job.command != "generate";
    return std::ranges::any_of(manifest.input_digests,
                               [](const std::string& digest) { return digest == "-" || digest.starts_with('/'); });
}

void check_whole(const std::string& path, const Fingerprint& written, const Budget& budget) {
    const Fingerprint found = fingerprint_of_file(path, budget);
    if (found.bytes < written.bytes) {
        throw InputError(path, 0,
                         fmt::format("the shard is cut short: it has {} of its {} bytes", found.bytes, written.bytes));
    }
    if (found != written) throw InputError(path, 0, "the shard has changed since it was written");
}

void check_none_missing(const PathsByNumber& paths, std::uint32_t count) {
    constexpr std::size_t most_listed = 20;
    const std::size_t missing = count - paths.size();
    if (missing == 0) return;
    std::vector<std::string> numbers;
    for (std::uint32_t number = 1; numbers.size() < std::min(missing, most_listed); ++number) {
        if (!paths.contains(number)) numbers.push_back(std::to_string(number));
    }
    if (missing > most_listed) numbers.emplace_back("...");
    throw Error(fmt::format("{} of {} {} missing or unfinished: {}", base::counted(missing, "shard"), count,
                            missing == 1 ? "is" : "are", base::listed(numbers, std::identity())));
}

}  // namespace

ShardSet open_shards(const Arguments& arguments, Reporter& reporter) {
    const std::vector<std::string> paths = shard_paths(arguments.inputs);
    if (paths.empty()) throw Error("there is no finished shard to merge; name their files, or their folder");
    const Manifest first = read_manifest(paths.front());
    ShardSet set{.job = first.job, .shards = {}, .header = {}};
    set.job.environment.budget = arguments.environment.budget;
    PathsByNumber by_number;
    for (const std::string& path : paths) {
        const Manifest manifest = read_manifest(path);
        check_same_job(path, manifest, paths.front(), first);
        if (const auto [earlier, is_new] = by_number.emplace(manifest.shard.number, path); !is_new) {
            throw InputError(path, 0, fmt::format("this is shard {}, and so is {}", earlier->first, earlier->second));
        }
        check_whole(path, manifest.content, arguments.environment.budget);
        set.outcome = std::max(set.outcome, manifest.outcome);
    }
    check_none_missing(by_number, first.shard.count);
    if (lacks_digest(first)) {
        reporter.note("warning: these shards read a pipe and did not record its content, so their inputs may differ");
    }

    const Format format = format_of(set.job);
    for (const auto& [number, path] : by_number) {
        set.shards.emplace_back(path, format);
        if (format == Format::csv) set.shards.back().next(set.header);
    }
    return set;
}

}  // namespace quadrille::service
