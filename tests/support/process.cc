#include "support/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <thread>
#include <utility>

namespace quadrille::tests {
namespace {

std::array<int, 2> open_pipe() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("cannot open a pipe");
    return ends;
}

void write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0) return;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

}  // namespace

Process::Process(std::vector<std::string> words) {
    // A program may end without reading all its input.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    const std::array<int, 2> input = open_pipe();
    const std::array<int, 2> output = open_pipe();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, folder_.path("err").c_str(), O_WRONLY | O_CREAT, 0600);
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t word = 0; word < words.size(); ++word) pointers[word] = words[word].data();
    const int error = ::posix_spawnp(&id_, words.at(0).c_str(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    ::close(input[0]);
    ::close(output[1]);
    input_ = input[1];
    output_ = output[0];
    if (error != 0) throw std::runtime_error("cannot run " + words.front());
}

Process::~Process() {
    if (id_ != 0) {
        signal(SIGKILL);
        ::waitpid(id_, nullptr, 0);
    }
    if (input_ >= 0) ::close(input_);
    ::close(output_);
}

void Process::send(std::string_view bytes) const { write_all(input_, bytes); }

std::string Process::read_line() const {
    std::string line;
    for (char byte = 0; ::read(output_, &byte, 1) == 1 && byte != '\n';) line += byte;
    return line;
}

void Process::signal(int number) const { ::kill(id_, number); }

Finished Process::finish(std::string_view input) {
    const std::jthread feeder([input, descriptor = std::exchange(input_, -1)] {
        write_all(descriptor, input);
        ::close(descriptor);
    });
    return wait();
}

Finished Process::wait() {
    Finished finished;
    std::array<char, 65536> buffer{};
    for (ssize_t size = 0; (size = ::read(output_, buffer.data(), buffer.size())) > 0;) {
        finished.out.append(buffer.data(), static_cast<std::size_t>(size));
    }
    int status = 0;
    ::waitpid(std::exchange(id_, 0), &status, 0);
    finished.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    finished.err = read_file(folder_.path("err"));
    return finished;
}

std::vector<std::string> quadrille_words(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), program_path());
    return arguments;
}

Finished run_quadrille(std::vector<std::string> arguments, std::string_view input) {
    return Process(quadrille_words(std::move(arguments))).finish(input);
}

}  // namespace quadrille::tests
