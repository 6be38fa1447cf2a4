// Where a command's results go: standard output, or the file that `-o` names.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/output_file.h"
#include "cli/console.h"
#include "service/shards/manifest.h"

namespace quadrille::cli {

class FileOutput final : public service::Output {
public:
    /// Opens nothing yet. Throws InputError if the partial file of `path` is one that the command is to read.
    FileOutput(const Arguments& arguments, Console& console, std::string path);

    void start(service::Content content) override;
    void write(std::string_view text) override;
    /// Gives the file its final name, and a shard its manifest. After Ctrl-C, if the work is not complete, or if a
    /// whole file would be lost for a worse one, says instead where the partial file is.
    void finish(bool is_complete) override;

    [[nodiscard]] bool is_terminal() const override { return is_terminal_; }
    void add_input(std::string_view bytes) override { input_.add(bytes); }
    [[nodiscard]] const std::string& path() const { return path_; }

private:
    /// The name of a file of results does not choose their format.
    void note_if_misnamed() const;
    [[nodiscard]] bool is_input(const std::string& path) const;
    [[nodiscard]] bool would_lose_data() const;

    const Arguments& arguments_;
    Console& console_;
    std::string path_;
    std::unique_ptr<base::OutputFile> file_;
    bool is_terminal_ = false;
    bool has_content_ = false;
    std::optional<service::Manifest> manifest_;
    service::Fingerprint input_;
};

}  // namespace quadrille::cli
