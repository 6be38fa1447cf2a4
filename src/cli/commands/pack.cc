#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "base/message.h"
#include "base/output_file.h"
#include "book/layout/kdp.h"
#include "book/pictures.h"
#include "book/render.h"
#include "cli/command.h"
#include "cli/flags.h"
#include "cli/generate_flags.h"
#include "cli/output.h"
#include "cli/pack_input.h"
#include "cli/signals.h"
#include "pack/make.h"
#include "quadrille/error.h"

namespace quadrille::cli {
namespace {

/// What to write, and where.
struct PackTarget {
    std::filesystem::path path;
    pack::Format format = pack::Format::pdf;
    book::RenderOptions rendering{};
    book::PictureOptions pictures{};
};

pack::Format pack_format_of(const Arguments& arguments, const std::filesystem::path& path) {
    if (const std::optional<std::string> name = arguments.text("--to")) return pack::parse_format(*name);
    if (!path.has_extension()) throw Error("name the pack with -o, as in -o book.pdf, or give its format with --to");
    return pack::parse_format(path.extension().string().substr(1));
}

std::optional<int> small_number(const Arguments& arguments, std::string_view name, int highest) {
    const std::optional<std::uint64_t> number = arguments.number(name, 1, highest);
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

pack::PageOptions page_options_of(const Arguments& arguments) {
    arguments.allow_one_of({"--kdp", "--worksheet"});
    arguments.allow_one_of({"--solutions-per-page", "--no-solutions"});
    return {.page = pack::parse_page_size(arguments.text("--page").value_or("a4")),
            .per_page = small_number(arguments, "--per-page", pack::puzzle_counts.back()),
            .solutions_per_page = small_number(arguments, "--solutions-per-page", pack::solution_counts.back()),
            .hints = arguments.has("--hints"),
            .large_print = arguments.has("--large-print"),
            .kdp = arguments.has("--kdp"),
            .worksheet = arguments.has("--worksheet"),
            .solutions = !arguments.has("--no-solutions")};
}

/// So that nobody waits for a pack that has nowhere to go.
void check_folder_of(const std::filesystem::path& path) {
    std::error_code ignored;
    if (path == "-" || std::filesystem::exists(path, ignored)) return;
    const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
    if (::access(folder.c_str(), W_OK) != 0) {
        throw Error(fmt::format("cannot write {}: {}", path.string(), std::generic_category().message(errno)));
    }
}

PackTarget pack_target_of(const Arguments& arguments) {
    PackTarget target{.path = arguments.text("--output").value_or("-")};
    target.format = pack_format_of(arguments, target.path);
    if (target.path == "-" && pack::is_picture(target.format))
        throw Error("pictures need -o, as in -o grids/puzzle.svg");
    if (target.path == "-" && target.format == pack::Format::pdf && ::isatty(STDOUT_FILENO) != 0) {
        throw Error("a PDF cannot be shown on a terminal: name a file with -o");
    }
    if (!pack::is_picture(target.format)) check_folder_of(target.path);
    target.rendering = {.pages = page_options_of(arguments),
                        .excel = arguments.has("--excel"),
                        .threads = threads_of(arguments),
                        .budget = {.cancel = &stop_flag()}};
    target.pictures = {
        .format = target.format, .solutions = target.rendering.pages.solutions, .threads = target.rendering.threads};
    target.pictures.size = small_number(arguments, "--pixels", book::largest_picture).value_or(target.pictures.size);
    return target;
}

pack::Titles retitled(const pack::Titles& titles, const Arguments& arguments) {
    return {arguments.text("--title").value_or(titles.title), arguments.text("--subtitle").value_or(titles.subtitle),
            arguments.text("--author").value_or(titles.author)};
}

pack::Mix mix_of(const Arguments& arguments) {
    arguments.allow_one_of({"--mix", "--count"});
    arguments.allow_one_of({"--mix", "--grade"});
    if (const std::optional<std::string> mix = arguments.text("--mix")) return pack::parse_mix(*mix);
    const std::optional<std::string> grade = arguments.text("--grade");
    return {{.grade = grade ? std::optional(parse_grade(*grade)) : std::nullopt,
             .count = arguments.number("--count", 1, pack::max_puzzles).value_or(0)}};
}

void refuse_options(const Arguments& arguments, std::initializer_list<std::string_view> names,
                    std::string_view reason) {
    for (const std::string_view name : names) {
        if (arguments.has(name)) throw Error(fmt::format("{} {}", name, reason));
    }
}

pack::Pack generated_pack(const Arguments& arguments, const PackTarget& target, Console& console) {
    if (!arguments.operands.empty())
        throw Error("give either --mix or -n to generate puzzles, or files of puzzles, not both");
    refuse_options(arguments, {"--column", "--ungraded", "--skip-bad"}, "is only for puzzles from files");
    pack::Recipe recipe{
        .titles = retitled({}, arguments), .mix = mix_of(arguments), .budget = {.cancel = &stop_flag()}};
    const Geometry geometry = geometry_of(arguments).value_or(Geometry());
    const Symbols symbols = pack::parse_symbols(geometry, arguments.text("--symbols").value_or(""));
    book::check_renderable(recipe.titles, geometry, recipe.mix, target.format, target.rendering.pages, symbols);
    if (pack::is_picture(target.format)) book::check_picture_size(geometry, target.pictures.size);

    const Symmetry usual_symmetry = recipe.generator.symmetry;
    recipe.generator = generate_options_of(arguments, console);
    if (!arguments.has("--symmetry")) recipe.generator.symmetry = usual_symmetry;
    const auto total = static_cast<double>(pack::total_of(recipe.mix));
    recipe.on_progress = [&](std::uint64_t made) {
        if (console.shows_progress())
            console.progress(static_cast<double>(made) / total, base::counted(made, "puzzle"));
    };
    pack::MadePack made = pack::make_pack(recipe);
    if (!made.shortfall.empty() && !stop_flag()) console.problem(Outcome::limited, made.shortfall);
    made.pack.symbols = symbols;
    return std::move(made.pack);
}

std::optional<pack::Pack> given_pack(const Arguments& arguments, Console& console) {
    refuse_options(arguments, {"--seed", "--symmetry", "--grade"}, "is only for generating, with --mix or -n");
    if (arguments.operands.empty() && ::isatty(STDIN_FILENO) != 0) {
        throw Error("say what goes in the pack: --mix easy=50,hard=50, -n 20, or files of puzzles");
    }
    pack::check_titles(retitled({}, arguments));
    std::optional<pack::Pack> given = pack_from_inputs(arguments, console);
    if (given) given->titles = retitled(given->titles, arguments);
    return given;
}

/// `grids/puzzle.svg` stands for `grids/puzzle-001.svg`, `grids/puzzle-001-solution.svg` and so on.
void write_pictures(const pack::Pack& whole, const PackTarget& target, Console& console) {
    const std::filesystem::path folder = target.path.parent_path();
    const std::string stem = target.path.has_filename() ? target.path.stem().string() : "puzzle";
    std::error_code reported_by_first_write;
    std::filesystem::create_directories(folder, reported_by_first_write);
    std::uint64_t written = 0;
    const auto path_of = [&](std::string_view name) {
        return (folder / fmt::format("{}-{}.{}", stem, name, pack::extension_of(target.format))).string();
    };
    book::draw_pictures(whole, target.pictures, [&](const book::Picture& picture) {
        base::replace_file(path_of(picture.name), picture.bytes);
        console.progress(std::nullopt, base::counted(++written, "picture"));
        return !stop_flag();
    });
    console.note(fmt::format("wrote {} as {}", base::counted(written, "picture"), path_of("*")));
}

/// Keeps the puzzles of a run that was stopped, in the form asked for but never under the name asked for.
void write_partial_pack(const pack::Pack& part, PackTarget target, const Arguments& arguments, Console& console) {
    if (part.entries.empty()) return;
    target.rendering.budget = {};
    // A book cut short may be too thin for KDP, and is not for upload anyway.
    target.rendering.pages.kdp = false;
    const std::string bytes =
        book::render(part, pack::is_picture(target.format) ? pack::Format::json : target.format, target.rendering);
    Output output(arguments, console);
    output.write(bytes);
    output.finish(false);
}

void run_pack(const Arguments& arguments, Console& console) {
    const PackTarget target = pack_target_of(arguments);
    if (const pack::PageOptions& pages = target.rendering.pages; pages.kdp && !book::kdp::is_trim_size(pages.page)) {
        console.note("warning: KDP's pages are 4 to 8.5 in wide and 6 to 11.69 in high, so it may refuse this --page");
    }
    const bool generates = arguments.has("--mix") || arguments.has("--count");
    const std::optional<pack::Pack> made =
        generates ? generated_pack(arguments, target, console) : given_pack(arguments, console);
    if (!made) return;
    if (stop_flag() || console.outcome() == Outcome::limited) {
        write_partial_pack(*made, target, arguments, console);
    } else if (pack::is_picture(target.format)) {
        write_pictures(*made, target, console);
    } else {
        base::replace_file(target.path, book::render(*made, target.format, target.rendering));
    }
    console.summary(rate_text(made->entries.size(), "puzzle", console.seconds()));
}

Options pack_source_options() {
    return joined({{{"--mix", "GRADE=N,...", "Generate so many puzzles of each grade, as in easy=50,hard=50"},
                    {.name = "--count", .value = "N", .help = "Generate N ungraded puzzles", .short_name = "-n"},
                    {"--grade", "NAME", "With -n, make them all of this grade"}},
                   generator_options(),
                   {{"--symbols", "TEXT", "The symbols of the digits in order, as in 0-F or 1-9A-G"},
                    {"--column", "NAME", "The name or number of a table's puzzle column"},
                    {"--ungraded", "", "Keep the puzzles from files in their order, with no grades"},
                    {"--skip-bad", "", "Leave out bad puzzles from files, instead of writing nothing"}}});
}

Options pack_design_options() {
    return {{"--title", "TEXT", "The title (default: Sudoku)"},
            {"--subtitle", "TEXT", "A line under the title"},
            {"--author", "TEXT", "The name on the title page"},
            {"--page", "SIZE", "a4 (the default), a5, letter, or a size such as 6x9in, 8x10in or 170x240mm"},
            {"--per-page", "N", "Puzzles on a page (default: what suits the page)", {"1", "2", "4", "6"}},
            {"--solutions-per-page", "N", "Solutions on a page", {"1", "2", "4", "6", "9", "12"}},
            {"--no-solutions", "", "Leave the solutions out of a PDF or of pictures"},
            {"--hints", "", "Add a section with a nudge towards each puzzle's hardest step"},
            {"--large-print", "", "Use large grids, and no type under 16 pt"},
            {"--kdp", "", "Apply the print-on-demand rules of Amazon KDP"},
            {"--worksheet", "", "Make sheets to hand out: a line for a name, and no front matter"},
            {"--pixels", "N", "The width and height of SVG and PNG pictures (default: 1000)"},
            {"--excel", "", "Guard the grids in CSV from being read as numbers"}};
}

}  // namespace

Command pack_command() {
    return {
        .name = "pack",
        .summary = "Make a graded book or an app's puzzle pack",
        .operands = "[FILE...]",
        .description =
            "Generates puzzles with --mix or -n, or grades those in files. They are checked\n"
            "for uniqueness and repeats, ordered by grade and then effort, and numbered.\n"
            "Generated puzzles have 180-degree symmetry unless --symmetry says otherwise.\n"
            "\n"
            "The extension of -o picks the format: .pdf, .json, .csv, .sdm, .opensudoku, or\n"
            ".svg or .png for a picture of each puzzle and solution. A .json pack given as\n"
            "the input keeps its title, order and numbers.",
        .options = joined({{output_option("The file to write; an old one is replaced only by a whole new one"),
                            {"--to",
                             "FORMAT",
                             "The format, in place of the extension",
                             {pack::format_names.begin(), pack::format_names.end()}}},
                           pack_source_options(),
                           pack_design_options(),
                           {threads_option(), timeout_option("Spend at most this long making or grading each puzzle"),
                            isa_option()}}),
        .examples = {"quadrille pack --mix easy=50,medium=50,hard=50,expert=50 --seed 1 --large-print --page 8x10in "
                     "--kdp -o book.pdf",
                     "quadrille pack --mix easy=12 --size 6 --worksheet --per-page 6 -o class.pdf",
                     "quadrille pack puzzles.txt --title \"Club Night\" -o club.json",
                     "quadrille pack club.json -o grids/club.svg"},
        .run = run_pack};
}

}  // namespace quadrille::cli
