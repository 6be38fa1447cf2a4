// `pack`: the service makes the pack, and this draws it and writes its files.
#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "base/message.h"
#include "book/layout/kdp.h"
#include "book/pictures.h"
#include "book/render.h"
#include "cli/commands/commands.h"
#include "cli/signals.h"
#include "service/options/values.h"
#include "service/packs/request.h"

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
    if (const std::optional<std::string> name = arguments.text("to")) return pack::parse_format(*name);
    if (!path.has_extension()) throw Error("name the pack with -o, as in -o book.pdf, or give its format with `to`");
    return pack::parse_format(path.extension().string().substr(1));
}

/// So that nobody waits for a pack that has nowhere to go. Pictures may make their folders.
void check_writable(const std::filesystem::path& path, bool is_for_pictures) {
    namespace fs = std::filesystem;
    const auto fail = [&](int code) {
        throw Error(fmt::format("cannot write {}: {}", path.string(), std::generic_category().message(code)));
    };
    std::error_code ignored;
    if (!is_for_pictures && fs::is_directory(path, ignored)) fail(EISDIR);
    if (!is_for_pictures && (fs::is_symlink(path, ignored) || fs::is_other(path, ignored))) return;
    fs::path folder = fs::absolute(path).parent_path();
    while (is_for_pictures && !fs::exists(folder, ignored)) folder = folder.parent_path();
    if (::access((folder / ".").c_str(), W_OK) != 0) fail(errno);
}

PackTarget pack_target_of(const Arguments& arguments) {
    const std::filesystem::path path = arguments.text("output").value_or("-");
    const pack::Format format = pack_format_of(arguments, path);
    if (path != "-") {
        check_writable(path, pack::is_picture(format));
    } else if (pack::is_picture(format)) {
        throw Error("pictures need -o, as in -o grids/puzzle.svg");
    } else if (format == pack::Format::pdf && ::isatty(STDOUT_FILENO) != 0) {
        throw Error("a PDF cannot be shown on a terminal: name a file with -o");
    }
    arguments.allow_one_of({"solutions_per_page", "no_solutions"});
    return {.path = path,
            .format = format,
            .rendering = {.pages = page_options_of(arguments),
                          .excel = arguments.has("excel"),
                          .threads = threads_of(arguments),
                          .budget = arguments.environment.budget,
                          .hint_seconds = arguments.seconds("timeout")},
            .pictures = {.format = format,
                         .size = static_cast<int>(arguments.number("pixels").value_or(0)),
                         .solutions = !arguments.has("no_solutions"),
                         .threads = threads_of(arguments),
                         .candidates = arguments.has("candidates")}};
}

/// `grids/puzzle.svg` stands for `grids/puzzle-001.svg`, `grids/puzzle-001-solution.svg` and so on.
void write_pictures(const pack::Pack& whole, const PackTarget& target, Console& console) {
    const std::filesystem::path folder = target.path.parent_path();
    const std::string stem = target.path.has_filename() ? target.path.stem().string() : "puzzle";
    std::uint64_t written = 0;
    const auto path_of = [&](std::string_view name) {
        return (folder / fmt::format("{}-{}.{}", stem, name, pack::extension_of(target.format))).string();
    };
    book::draw_pictures(whole, target.pictures, [&](const book::Picture& picture) {
        base::replace_file(path_of(picture.name), picture.bytes);
        console.progress(std::nullopt, base::counted(++written, "picture"));
        return !target.rendering.budget.cancelled();
    });
    console.note(fmt::format("wrote {} as {}", base::counted(written, "picture"), path_of("*")));
}

/// Nothing if a limit stops the drawing.
std::optional<std::string> try_to_render(const pack::Pack& made, const PackTarget& target, Console& console) {
    try {
        return book::render(made, target.format, target.rendering);
    } catch (const book::Stopped& stopped) {
        if (!target.rendering.budget.cancelled()) console.problem(Outcome::limited, stopped.what());
        return std::nullopt;
    }
}

/// The puzzles of a run that was stopped, in the form asked for if that can still be made.
std::optional<std::string> render_part(const pack::Pack& part, PackTarget target) {
    // Whoever pressed Ctrl-C will not wait for a long book.
    constexpr double seconds_after_interruption = 0.25;
    if (target.rendering.budget.cancelled()) target.rendering.budget = {.seconds = seconds_after_interruption};
    // A book cut short may be too thin for KDP, and is not for upload anyway.
    target.rendering.pages.kdp = false;
    try {
        return book::render(part, target.format, target.rendering);
    } catch (const book::Stopped&) {
        return std::nullopt;
    }
}

void write_pack(const pack::Pack& made, const PackTarget& target, FileOutput& output, Console& console) {
    std::error_code reported_by_first_write;
    if (pack::is_picture(target.format))
        std::filesystem::create_directories(target.path.parent_path(), reported_by_first_write);
    const bool is_whole = !target.rendering.budget.cancelled() && console.outcome() != Outcome::limited;
    std::optional<std::string> bytes;
    if (!pack::is_picture(target.format)) {
        bytes = is_whole ? try_to_render(made, target, console) : render_part(made, target);
    } else if (is_whole) {
        write_pictures(made, target, console);
        if (!target.rendering.budget.cancelled()) return;
    }
    output.start(service::Content::text);
    output.write(bytes ? *bytes : pack::to_text(made, pack::Format::json));
    output.finish(is_whole && bytes);
    if (!bytes) console.note("the puzzles are kept as a JSON pack, which `quadrille pack` can draw");
}

}  // namespace

void run_pack(const Arguments& arguments, FileOutput& output, Console& console) {
    const PackTarget target = pack_target_of(arguments);
    const pack::PageOptions& pages = target.rendering.pages;
    if (pages.kdp && !book::kdp::is_trim_size(pages.page)) {
        console.note("warning: KDP's pages are 4 to 8.5 in wide and 6 to 11.69 in high, so it may refuse this `page`");
    }
    if (!arguments.has("mix") && !arguments.has("count") && arguments.inputs.empty() && ::isatty(STDIN_FILENO) != 0) {
        throw Error("say what goes in the pack: --mix easy=50,hard=50, -n 20, or files of puzzles");
    }
    const std::optional<pack::Pack> made = build_pack(arguments, console, [&](const pack::Recipe& recipe) {
        const GenerateOptions& generator = recipe.generator;
        book::check_renderable(recipe.titles, generator.geometry, recipe.mix, target.format, pages, generator.symbols);
        if (pack::is_picture(target.format)) book::check_picture_size(generator.geometry, target.pictures.size);
        if (target.path != "-") allow_time_to_save();
    });
    if (made && !made->entries.empty()) {
        write_pack(*made, target, output, console);
    } else if (arguments.cancelled()) {
        console.note("interrupted before any puzzle was ready, so nothing was written");
    }
    if (made) console.summary(service::rate_text(made->entries.size(), "puzzle", console.seconds()));
}

}  // namespace quadrille::cli
