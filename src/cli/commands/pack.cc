// `pack`: src/book makes and draws the pack, and this writes its files.
#include <fmt/core.h>
#include <unistd.h>

#include <boost/algorithm/string/predicate.hpp>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include "base/message.h"
#include "base/output_file.h"
#include "book/request/pack_request.h"
#include "cli/commands/commands.h"
#include "cli/signals.h"
#include "service/call.h"
#include "service/packs/request.h"

namespace quadrille::cli {
namespace {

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

void check_targets(const Arguments& arguments, const std::filesystem::path& path, pack::Format format) {
    const bool is_for_pictures = pack::is_picture(format) || arguments.has("separate");
    if (path != "-") {
        check_writable(path, is_for_pictures);
    } else if (is_for_pictures) {
        throw Error("pictures need -o, as in -o grids/puzzle.svg");
    } else if (format == pack::Format::pdf && ::isatty(STDOUT_FILENO) != 0) {
        throw Error("a PDF cannot be shown on a terminal: name a file with -o");
    }
    if (arguments.has("book") && base::is_same_path(path, arguments.text("book").value_or("-")) && path != "-")
        throw Error("-o would replace the `book` file");
    if (!arguments.has("cover")) return;
    const std::filesystem::path cover = arguments.text("cover").value_or("");
    if (!boost::iequals(cover.extension().string(), ".pdf"))
        throw Error("`cover` names the PDF to write, as in cover.pdf");
    if (base::is_same_path(cover, path)) throw Error("`cover` and -o name the same file");
    check_writable(cover, false);
}

class PackWriter {
public:
    PackWriter(const book::PackRequest& request, pack::Format format, const Arguments& arguments, FileOutput& output,
               Console& console)
        : request_(request), format_(format), arguments_(arguments), output_(output), console_(console) {}

    void write() {
        if (request_.is_for_pictures()) {
            std::error_code reported_by_first_write;
            std::filesystem::create_directories(path_.parent_path(), reported_by_first_write);
            if (is_whole_) write_pictures();
            if (is_whole_ && !arguments_.cancelled()) return;
        } else if (format_ != pack::Format::pdf) {
            return write_data(format_, is_whole_);
        } else if (const std::optional<book::PrintedBook> printed = try_to_print()) {
            return write_book(*printed);
        }
        write_data(pack::Format::json, false);
        console_.note("the puzzles are kept as a JSON pack, which `quadrille pack` can draw");
    }

private:
    /// `grids/puzzle.svg` stands for `grids/puzzle-001.svg`, `grids/puzzle-001-solution.svg` and so on.
    [[nodiscard]] std::string path_for(std::string_view name) const {
        const std::string stem = path_.has_filename() ? path_.stem().string() : "puzzle";
        return (path_.parent_path() / fmt::format("{}-{}.{}", stem, name, pack::extension_of(format_))).string();
    }

    void write_output(std::string_view bytes, bool is_complete) {
        output_.start(service::Content::text);
        output_.write(bytes);
        output_.finish(is_complete);
    }

    void write_pictures() {
        std::uint64_t written = 0;
        draw_pictures(request_.manuscript(), request_.pictures(), [&](const book::Picture& picture) {
            base::replace_file(path_for(picture.name), picture.bytes);
            console_.progress(std::nullopt, base::counted(++written, "picture"));
            return !arguments_.cancelled();
        });
        console_.note(fmt::format("wrote {} as {}", base::counted(written, "picture"), path_for("*")));
    }

    /// A file for each shape of grid, if there are several.
    void write_data(pack::Format format, bool is_complete) {
        const std::vector<pack::Pack> packs = request_.packs();
        if (path_ == "-") static_cast<void>(service::only_pack(packs));
        std::vector<std::string> files;
        files.reserve(packs.size());
        for (const pack::Pack& each : packs) files.push_back(to_text(each, format, arguments_.has("excel")));
        if (files.size() == 1) return write_output(files.front(), is_complete);
        const std::string_view suffix = is_complete ? "" : base::partial_suffix;
        for (std::size_t index = 0; index < files.size(); ++index)
            base::replace_file(path_for(std::to_string(index + 1)).append(suffix), files[index]);
        console_.note(
            fmt::format("wrote {} packs, one for each shape of grid, as {}{}", files.size(), path_for("*"), suffix));
    }

    /// Nothing if a limit stops the drawing.
    [[nodiscard]] std::optional<book::PrintedBook> try_to_print() const {
        try {
            return is_whole_ ? print_book(request_.manuscript(), request_.rendering()) : print_part();
        } catch (const service::LimitReached& stopped) {
            if (is_whole_ && !arguments_.cancelled()) console_.problem(Outcome::limited, stopped.what());
            return std::nullopt;
        }
    }

    /// The puzzles of a run that was stopped.
    [[nodiscard]] book::PrintedBook print_part() const {
        // Whoever pressed Ctrl-C will not wait for a long book.
        constexpr double seconds_after_interruption = 0.25;
        book::RenderOptions rendering = request_.rendering();
        if (arguments_.cancelled()) rendering.budget = {.seconds = seconds_after_interruption};
        // A book cut short may be too thin for KDP, and is not for upload anyway.
        book::Manuscript part = request_.manuscript();
        part.pages.kdp = part.has_cover = false;
        return print_book(part, rendering);
    }

    void write_book(const book::PrintedBook& printed) {
        write_output(printed.interior, is_whole_);
        if (!is_whole_ || arguments_.cancelled()) return;
        const book::Manuscript& manuscript = request_.manuscript();
        if (manuscript.has_cover) base::replace_file(arguments_.text("cover").value_or(""), printed.cover);
        for (const std::string& warning : printed.warnings) console_.note("warning: " + warning);
        if (!manuscript.pages.kdp && !manuscript.has_cover && !arguments_.has("book") && !arguments_.has("paper"))
            return;
        console_.note(fmt::format("{}; the spine is {:.4f} in ({:.2f} mm) on {} paper",
                                  base::counted(printed.page_count, "page"), printed.spine_width / pack::inch,
                                  printed.spine_width / pack::millimetre,
                                  pack::paper_names.at(static_cast<std::size_t>(manuscript.pages.paper))));
    }

    const book::PackRequest& request_;
    pack::Format format_;
    const Arguments& arguments_;
    FileOutput& output_;
    Console& console_;
    std::filesystem::path path_ = output_.path();
    bool is_whole_ = !arguments_.cancelled() && console_.outcome() != Outcome::limited;
};

}  // namespace

void run_pack(const Arguments& arguments, FileOutput& output, Console& console) {
    if (const std::optional<book::Starter> starter = book::starter_of(arguments))
        return base::replace_file(starter->path, starter->text);
    const pack::Format format = pack_format_of(arguments, output.path());
    check_targets(arguments, output.path(), format);
    book::PackRequest request(arguments, format, book::FileAccess::allowed);
    if (request.lacks_source() && ::isatty(STDIN_FILENO) != 0) {
        throw Error("say what goes in the pack: --mix easy=50,hard=50, -n 20, --book FILE, or files of puzzles");
    }
    const auto before_generating = [&](std::uint64_t /*count*/) {
        if (output.path() != "-") allow_time_to_save();
    };
    if (request.collect(console, before_generating)) {
        PackWriter(request, format, arguments, output, console).write();
        console.summary(service::rate_text(request.manuscript().puzzle_count(), "puzzle", console.seconds()));
    } else if (arguments.cancelled()) {
        console.note("interrupted before any puzzle was ready, so nothing was written");
    }
}

}  // namespace quadrille::cli
