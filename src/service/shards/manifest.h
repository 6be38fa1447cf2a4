// The small file beside a shard's output, which tells `merge` what the output is and whether it is whole.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "quadrille/budget.h"
#include "service/options/arguments.h"
#include "service/reporter.h"

namespace quadrille::service {

inline constexpr std::string_view manifest_suffix = ".manifest";
/// The options that change no result, and so may differ between the shards of a job. A test holds
/// tools/cluster/job.sh to this list.
inline constexpr std::array shard_free_options{"threads", "isa", "timeout", "memory", "quiet", "stats"};

/// The length and CRC-32 of some bytes.
struct Fingerprint {
    std::uint64_t bytes = 0;
    std::uint32_t crc = 0;

    void add(std::string_view text);
    [[nodiscard]] std::string digest() const;
    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
};

/// Throws InputError.
[[nodiscard]] Fingerprint fingerprint_of_file(const std::string& path, const Budget& budget);

struct Manifest {
    /// The command line, less what differs between the shards of one job.
    Arguments job;
    /// Each input file's length and CRC-32. If some input is no plain file, that of all that was read stands for them.
    std::vector<std::string> input_digests;
    Shard shard;
    Fingerprint content;
    Outcome outcome = Outcome::done;
    /// Shards of different versions do not make a whole.
    int version = 1;
};

/// Whether every input is a plain file, which can be read again for its fingerprint.
[[nodiscard]] bool reads_only_files(const Arguments& arguments);
/// Unless it `reads_only_files`, the caller adds the digest of what is read.
[[nodiscard]] Manifest manifest_for(const Arguments& arguments);
/// Both take the path of the shard's output.
void write_manifest(const std::string& output_path, const Manifest& manifest);
/// Throws InputError.
[[nodiscard]] Manifest read_manifest(const std::string& output_path);

}  // namespace quadrille::service
