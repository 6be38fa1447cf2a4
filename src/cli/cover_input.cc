#include "cli/cover_input.h"

#include "base/message.h"
#include "cli/signals.h"
#include "io/chunk_reader.h"

namespace quadrille::cli {

CoverProblem read_cover_problem(const std::string& operand, Console& console) {
    constexpr std::size_t most_problem_bytes = std::size_t{1} << 30;
    const std::string name = io::input_name(operand);
    const auto warn = [&](std::uint64_t line, std::string_view cause) {
        console.report(Outcome::done, base::located(name, line, cause));
    };
    return read_dlx(io::read_text(operand, most_problem_bytes, &stop_flag()), name, warn);
}

}  // namespace quadrille::cli
