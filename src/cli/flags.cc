#include "cli/flags.h"

#include <fmt/core.h>

#include "base/cpu.h"
#include "base/message.h"
#include "base/number.h"
#include "base/pipeline.h"
#include "cli/signals.h"
#include "quadrille/error.h"

namespace quadrille::cli {

Options joined(std::initializer_list<Options> groups) {
    Options all;
    for (const Options& group : groups) all.insert(all.end(), group.begin(), group.end());
    return all;
}

Options shape_options() {
    return {{"--size", "N", "The grid's side, with the usual boxes"},
            {"--box", "RxC", "The rows and columns of one box, as in 2x3"}};
}

Options input_options() {
    return joined({shape_options(),
                   {{"--symbols", "TEXT", "The symbols of the digits in order, as in 0-F or 1-9A-G, or `numbers`"},
                    {"--column", "NAME", "The name or number of a table's puzzle column"}}});
}

Options format_options() {
    return {{"--format", "FORMAT", "The form of the results", {"text", "jsonl", "csv"}},
            {"--excel", "", "Guard the grids in CSV from being read as numbers"}};
}

Options console_options() {
    return {{"--stats", "", "Print the closing summary even when not on a terminal"},
            {.name = "--quiet", .value = "", .help = "Print only errors on standard error", .short_name = "-q"}};
}

Option output_option(std::string help) {
    return {.name = "--output", .value = "FILE", .help = std::move(help), .short_name = "-o"};
}

Option threads_option() { return {"--threads", "N", "Threads to use (default: all the cores allowed)"}; }

Option timeout_option(std::string help) { return {"--timeout", "SECONDS", std::move(help)}; }

Option isa_option() {
    return {"--isa", "NAME", "Force a vector kernel", {"avx512", "avx2", "sse4", "neon", "portable"}};
}

Option shard_option() { return {"--shard", "K/N", "Do part K of N; with -o, `merge` can join the parts"}; }

Option strategy_option() {
    return {"--strategy", "NAME",
            "How to search: " + base::listed(solve_strategies(), [](const StrategyInfo& info) { return info.name; })};
}

std::optional<Geometry> geometry_of(const Arguments& arguments) {
    const std::optional<std::uint64_t> side = arguments.number("--size", 4, Geometry::max_side);
    const std::optional<std::string> box = arguments.text("--box");
    if (!box) return side ? std::optional(Geometry::with_side(static_cast<int>(*side))) : std::nullopt;
    const Geometry geometry = Geometry::parse_box(*box);
    if (side && static_cast<int>(*side) != geometry.side()) {
        throw Error(fmt::format("--box {} makes a grid of side {}, but --size is {}", *box, geometry.side(), *side));
    }
    return geometry;
}

ReadOptions read_options_of(const Arguments& arguments) {
    ReadOptions options;
    if (const std::optional<Geometry> geometry = geometry_of(arguments)) {
        options.side = geometry->side();
        if (arguments.has("--box")) options.geometry = geometry;
    }
    options.symbols = arguments.text("--symbols").value_or("");
    options.column = arguments.text("--column").value_or("");
    options.cancel = &stop_flag();
    return options;
}

Format format_of(const Arguments& arguments) {
    const std::string name = arguments.text("--format").value_or("text");
    if (name == "text") return Format::text;
    return name == "jsonl" ? Format::jsonl : Format::csv;
}

int threads_of(const Arguments& arguments) {
    return base::thread_count(static_cast<int>(arguments.number("--threads", 1, base::most_threads).value_or(0)));
}

Budget budget_of(const Arguments& arguments) {
    return {.seconds = arguments.seconds("--timeout"), .cancel = &stop_flag()};
}

std::optional<Isa> isa_of(const Arguments& arguments) {
    const std::optional<std::string> name = arguments.text("--isa");
    if (!name) return std::nullopt;
    return base::choose_isa(parse_isa(*name));
}

Shard shard_of(const Arguments& arguments) {
    const std::string text = arguments.text("--shard").value_or("1/1");
    const std::size_t slash = text.find('/');
    const auto number = base::parse_number<std::uint32_t>(text.substr(0, slash));
    const auto count = base::parse_number<std::uint32_t>(text.substr(slash + 1));
    if (slash == std::string::npos || !number || !count || *number < 1 || *number > *count) {
        throw Error(fmt::format("--shard takes K/N with K from 1 to N, as in 2/8, not {}", base::quoted(text)));
    }
    return {*number, *count};
}

SolveOptions solve_options_of(const Arguments& arguments) {
    return {.strategy = arguments.text("--strategy").value_or("auto"),
            .isa = isa_of(arguments),
            .budget = budget_of(arguments)};
}

std::pair<std::string, std::string> split_range(std::string_view text) {
    const std::size_t dash = text.find('-');
    if (dash == std::string_view::npos) return {std::string(text), std::string(text)};
    return {std::string(text.substr(0, dash)), std::string(text.substr(dash + 1))};
}

}  // namespace quadrille::cli
