#include "cli/commands/all.h"

namespace quadrille::cli {

std::vector<Command> all_commands() {
    return {solve_command(),      count_command(),    grade_command(), explain_command(), hint_command(),
            check_command(),      generate_command(), pack_command(),  compare_command(), cover_command(),
            serve_command(),      convert_command(),  canon_command(), encode_command(),  merge_command(),
            techniques_command(), manual_command()};
}

}  // namespace quadrille::cli
