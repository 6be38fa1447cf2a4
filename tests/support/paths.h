// Where tests find files, and where they may write.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace quadrille::tests {

/// A path inside the checkout.
std::filesystem::path source_path(const std::string& relative);
/// A path inside `../shared`, the public data. It may be absent, and then a test that needs it skips.
std::filesystem::path shared_path(const std::string& relative);
/// The built `quadrille`.
std::filesystem::path program_path();

std::string read_file(const std::filesystem::path& path);
std::vector<std::string> split(std::string_view text, char separator);
/// Without their line ends.
std::vector<std::string> lines_of(std::string_view text);

/// A fresh folder that is removed with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] std::string path(const std::string& name) const { return root_ / name; }
    /// Returns the path of the new file.
    [[nodiscard]] std::string write(const std::string& name, std::string_view bytes) const;

private:
    std::filesystem::path root_;
};

}  // namespace quadrille::tests
