// The commands that do more than hand their arguments to the service.
#pragma once

#include <vector>

#include "cli/command.h"

namespace quadrille::cli {

void run_solve(const Arguments& arguments, FileOutput& output, Console& console);
void run_count(const Arguments& arguments, FileOutput& output, Console& console);
void run_grade(const Arguments& arguments, FileOutput& output, Console& console);
void run_explain(const Arguments& arguments, FileOutput& output, Console& console);
void run_hint(const Arguments& arguments, FileOutput& output, Console& console);
void run_steps(const Arguments& arguments, FileOutput& output, Console& console);
void run_minimize(const Arguments& arguments, FileOutput& output, Console& console);
void run_repair(const Arguments& arguments, FileOutput& output, Console& console);
void run_check(const Arguments& arguments, FileOutput& output, Console& console);
void run_canon(const Arguments& arguments, FileOutput& output, Console& console);
void run_pack(const Arguments& arguments, FileOutput& output, Console& console);
void run_tile(const Arguments& arguments, FileOutput& output, Console& console);
void run_compare(const Arguments& arguments, FileOutput& output, Console& console);
void run_serve(const Arguments& arguments, FileOutput& output, Console& console);

[[nodiscard]] std::vector<Option> compare_options();

}  // namespace quadrille::cli
