// Writing a file so that a half-written one never stands under its final name.
#pragma once

#include <string>
#include <string_view>

#include "quadrille/error.h"

namespace quadrille::base {

inline constexpr std::string_view partial_suffix = ".partial";

/// The reader of a pipe has gone, which is no fault of ours or theirs.
class ClosedPipe : public Error {
public:
    using Error::Error;
};

/// Writes to `PATH.partial`, which `commit` renames. Devices, pipes and open descriptors are written directly.
/// Nothing is buffered, so write in large pieces. Failures throw Error.
class OutputFile {
public:
    /// An empty path, or `-`, is standard output.
    explicit OutputFile(const std::string& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    /// Without `commit`, leaves what was written in the partial file, or removes that file if it is empty.
    ~OutputFile();

    void write(std::string_view bytes);
    void commit();

    [[nodiscard]] bool is_terminal() const;
    /// Empty if the output is written directly.
    [[nodiscard]] const std::string& partial_path() const { return partial_path_; }

private:
    [[noreturn]] void fail() const;

    std::string name_;
    std::string final_path_;
    std::string partial_path_;
    int descriptor_ = -1;
    bool owns_descriptor_ = false;
    bool has_content_ = false;
};

/// Where output to `path` stands until it is committed.
[[nodiscard]] std::string partial_path_for(const std::string& path);

/// Whether the two paths lead to one place. There need be no file there yet.
[[nodiscard]] bool is_same_path(const std::string& one, const std::string& other);

/// Writes a whole file, or throws Error and leaves any earlier one as it was.
void replace_file(const std::string& path, std::string_view bytes);

}  // namespace quadrille::base
