// `tile`, which draws a picture if the name of its output asks for one.
#include "service/tilings/tile.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/message.h"
#include "book/tilings.h"
#include "cli/commands/commands.h"
#include "io/text.h"
#include "quadrille/error.h"

namespace quadrille::cli {
namespace {

/// Gathers the tilings, and writes them as one file at the end.
class TilingPictures final : public service::Output {
public:
    TilingPictures(const Tiler& tiler, book::Format format, FileOutput& file)
        : tiler_(tiler), format_(format), file_(file) {}

    void add(std::span<const CoverIndex> tiling) { tilings_.emplace_back(tiling.begin(), tiling.end()); }
    [[nodiscard]] std::size_t count() const { return tilings_.size(); }

    void start(service::Content /*content*/) override { file_.start(service::Content::text); }
    void write(std::string_view /*text*/) override {}
    /// With nothing to show, an earlier picture stays as it is.
    void finish(bool is_complete) override {
        if (!tilings_.empty()) file_.write(book::draw_tilings(tiler_, tilings_, format_));
        file_.finish(is_complete && !tilings_.empty());
    }

private:
    const Tiler& tiler_;
    book::Format format_;
    FileOutput& file_;
    std::vector<std::vector<CoverIndex>> tilings_;
};

}  // namespace

void run_tile(const Arguments& arguments, FileOutput& output, Console& console) {
    const std::string extension = io::lowered(std::filesystem::path(output.path()).extension().string());
    const Tiler tiler = service::read_tiler(arguments, output);
    if (extension != ".svg" && extension != ".png" && extension != ".pdf")
        return answer_tiling(tiler, arguments, output, console);

    arguments.refuse({"count", "estimate", "to", "format", "shard"},
                     "gives no picture, so it cannot go to " + extension);
    const book::Format format = extension == ".pdf"   ? book::Format::pdf
                                : extension == ".png" ? book::Format::png
                                                      : book::Format::svg;
    const std::size_t cells = tiler.board().cells.size() + tiler.board().optional.size();
    const std::size_t most = std::max<std::size_t>(
        1, format == book::Format::pdf ? 1'000'000 / cells : std::min<std::size_t>(100, 10'000 / cells));
    const std::optional<std::uint64_t> asked =
        arguments.has("sample") ? arguments.number("sample") : arguments.number("limit");
    if (asked > most)
        throw Error(fmt::format("a {} file holds at most {} of this board", extension, base::counted(most, "tiling")));
    // A picture is of one tiling unless more are asked for, and a PDF is of all.
    Arguments limited = arguments;
    if (!asked) limited.set("limit", {std::to_string(format == book::Format::pdf ? most : 1)});
    TilingPictures pictures(tiler, format, output);
    answer_tiling(tiler, limited, pictures, console,
                  [&](std::string& /*text*/, std::span<const CoverIndex> tiling) { pictures.add(tiling); });
    if (!asked && format == book::Format::pdf && pictures.count() == most)
        console.problem(Outcome::limited, fmt::format("the file holds the first {}, and there may be more",
                                                      base::counted(most, "tiling")));
}

}  // namespace quadrille::cli
