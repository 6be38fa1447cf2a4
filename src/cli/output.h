// Where a command's results go: standard output, or the file that `-o` names.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/output_file.h"
#include "cli/arguments.h"
#include "cli/console.h"
#include "cli/manifest.h"

namespace quadrille::cli {

/// Not buffered: hand it a batch of results at a time. Failures throw.
class Output {
public:
    Output(const Arguments& arguments, Console& console);

    void write(std::string_view text);
    /// If the command went through all its work, gives the file its final name, and a shard its manifest.
    /// If not, or after Ctrl-C, says where the partial file is.
    void finish(bool is_complete = true);

    [[nodiscard]] bool is_terminal() const { return is_terminal_; }

private:
    Console& console_;
    std::string path_;
    base::OutputFile file_;
    bool is_terminal_;
    bool has_content_ = false;
    std::optional<Manifest> manifest_;
};

/// Throws InputError if the partial file of `-o` is one that the command is to read.
void check_output_spares_inputs(const Arguments& arguments);

}  // namespace quadrille::cli
