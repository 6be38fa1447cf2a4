#include "base/output_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "base/number.h"

namespace quadrille::base {
namespace {

/// Renaming over a link would replace the link and not the file that it names.
std::string past_links(const std::string& path) {
    std::error_code error;
    if (!std::filesystem::is_symlink(path, error)) return path;
    const std::filesystem::path target = std::filesystem::canonical(path, error);
    return error ? path : target.string();
}

/// The descriptor of this process that a path such as /dev/stderr or /dev/fd/3 stands for. Opening such a path anew
/// would lose the descriptor's position, and replacing the file behind it would lose what it holds.
std::optional<int> descriptor_named(std::filesystem::path path) {
    constexpr int most_links = 8;
    std::error_code error;
    for (int links = 0; links < most_links && !path.empty(); ++links) {
        const std::filesystem::path folder = path.parent_path();
        if (std::filesystem::equivalent(folder, "/dev/fd", error)) return parse_number<int>(path.filename().string());
        const std::filesystem::path target = std::filesystem::read_symlink(path, error);
        path = error ? "" : folder / target;
    }
    return std::nullopt;
}

bool is_named(int descriptor, const std::string& path) {
    struct stat opened {};
    struct stat named {};
    return ::fstat(descriptor, &opened) == 0 && ::stat(path.c_str(), &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
}

}  // namespace

std::string partial_path_for(const std::string& path) { return past_links(path).append(partial_suffix); }

OutputFile::OutputFile(const std::string& path) : name_(path) {
    if (const std::optional<int> open = path.empty() || path == "-" ? STDOUT_FILENO : descriptor_named(path)) {
        if (*open == STDOUT_FILENO) name_ = "standard output";
        descriptor_ = *open;
        return;
    }
    struct stat existing {};
    const bool exists = ::stat(path.c_str(), &existing) == 0;
    if (exists && !S_ISREG(existing.st_mode)) {
        descriptor_ = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    } else {
        final_path_ = past_links(path);
        partial_path_ = partial_path_for(path);
        // A new file, so that a link there is not followed, and a run that is still writing there cannot spoil this
        // one.
        ::unlink(partial_path_.c_str());
        const mode_t mode = exists ? existing.st_mode & 0777 : 0666;
        descriptor_ = ::open(partial_path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    }
    if (descriptor_ < 0) fail();
    owns_descriptor_ = true;
}

OutputFile::~OutputFile() {
    if (!owns_descriptor_) return;
    if (!has_content_ && is_named(descriptor_, partial_path_)) ::unlink(partial_path_.c_str());
    ::close(descriptor_);
}

void OutputFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written < 0 && errno == EPIPE) throw ClosedPipe("the output pipe was closed");
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) fail();
        has_content_ = true;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void OutputFile::commit() {
    if (!owns_descriptor_) return;
    if (!partial_path_.empty() && !is_named(descriptor_, partial_path_)) {
        partial_path_.clear();
        throw Error(fmt::format("cannot write {}: another run has replaced or removed its partial file", name_));
    }
    owns_descriptor_ = false;
    if (::close(descriptor_) != 0) fail();
    if (!partial_path_.empty() && std::rename(partial_path_.c_str(), final_path_.c_str()) != 0) fail();
}

bool OutputFile::is_terminal() const { return ::isatty(descriptor_) != 0; }

void OutputFile::fail() const {
    throw Error(fmt::format("cannot write {}: {}", name_, std::generic_category().message(errno)));
}

bool is_same_path(const std::string& one, const std::string& other) {
    std::error_code ignored;
    const auto resolved = [&](const std::string& path) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
    };
    return resolved(one) == resolved(other);
}

void replace_file(const std::string& path, std::string_view bytes) {
    OutputFile file(path);
    try {
        file.write(bytes);
        file.commit();
    } catch (const Error&) {
        if (!file.partial_path().empty()) ::unlink(file.partial_path().c_str());
        throw;
    }
}

}  // namespace quadrille::base
