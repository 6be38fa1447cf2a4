#include "cli/manual.h"

#include "cli/commands/all.h"
#include "cli/flags.h"
#include "cli/output.h"

namespace quadrille::cli {
namespace {

void run_manual(const Arguments& arguments, Console& console) {
    const std::string form = arguments.text("--to").value_or("man");
    const auto write = form == "man" ? man_page : form == "bash" ? bash_completion : zsh_completion;
    Output output(arguments, console);
    output.write(write(all_commands()));
    output.finish();
}

}  // namespace

Command manual_command() {
    return {.name = "manual",
            .summary = "Print the manual page or a shell completion script",
            .operands = "",
            .description = "Installing puts these in their places. This is for use without installing.",
            .options = {{"--to", "FORM", "What to print (default: man)", {"man", "bash", "zsh"}},
                        output_option("Write it to FILE")},
            .examples = {"quadrille manual | man -l -", "source <(quadrille manual --to bash)"},
            .run = run_manual};
}

}  // namespace quadrille::cli
