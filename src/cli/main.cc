#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <exception>
#include <new>

#include "base/message.h"
#include "base/output_file.h"
#include "cli/options/help.h"
#include "cli/options/parse.h"
#include "cli/signals.h"
#include "quadrille/version.h"

namespace quadrille::cli {
namespace {

/// A file would otherwise get the number of a closed standard stream, and with it what was meant for that stream. Each
/// is opened the wrong way round, so that using it still fails.
void reserve_closed_streams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
}

Outcome show(const std::string& text) {
    base::OutputFile("-").write(text);
    return Outcome::done;
}

const Command& find_command(std::span<const Command> commands, const std::string& name) {
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command != commands.end()) return *command;
    throw Error(fmt::format("there is no command {}; the commands are {}", base::quoted(name),
                            base::listed(commands, [](const Command& known) { return known.name; })));
}

/// Options may come before the command's name too.
void put_command_first(std::span<const Command> commands, std::vector<std::string>& words) {
    const auto name = std::ranges::find_first_of(words, commands, {}, {}, &Command::name);
    if (name != words.end() && words.front().starts_with('-')) std::rotate(words.begin(), name, name + 1);
}

Outcome dispatch(std::vector<std::string> words) {
    const std::span<const Command> commands = all_commands();
    put_command_first(commands, words);
    if (words.empty()) throw Error("name a command\n\n" + program_help(commands));
    if (words[0] == "--version") return show(fmt::format("quadrille {}\n", version()));
    if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
        return show(words.size() > 1 ? command_help(find_command(commands, words[1])) : program_help(commands));
    }
    const Command& command = find_command(commands, words[0]);
    const auto [arguments, warning] = parse_command_line(command, std::span(words).subspan(1));
    if (arguments.has("help")) return show(command_help(command));
    Console console(arguments.has("quiet"), arguments.has("stats"));
    if (!warning.empty()) console.note(warning);
    FileOutput output(arguments, console, arguments.text("output").value_or("-"));
    command.run(arguments, output, console);
    return console.outcome();
}

Outcome dispatch_and_report(std::vector<std::string> words) {
    std::string message;
    try {
        return dispatch(std::move(words));
    } catch (const base::ClosedPipe&) {
        return Outcome::done;
    } catch (const InputError& error) {
        message = error.what();
    } catch (const std::bad_alloc&) {
        message = "quadrille: out of memory";
    } catch (const std::exception& error) {
        message = fmt::format("quadrille: {}", error.what());
    }
    if (stopping_signal() == 0) Console(false, false).problem(Outcome::failed, message);
    return Outcome::failed;
}

}  // namespace
}  // namespace quadrille::cli

int main(int argc, char** argv) {
    namespace cli = quadrille::cli;
    cli::reserve_closed_streams();
    cli::install_signal_handlers();
    const cli::Outcome outcome = cli::dispatch_and_report(std::vector<std::string>(argv + 1, argv + argc));
    return cli::stopping_signal() != 0 ? 128 + cli::stopping_signal() : exit_status(outcome);
}
