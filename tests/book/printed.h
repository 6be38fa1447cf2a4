// Reading a PDF back with poppler's tools, which share no code with what wrote it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "book/render.h"
#include "pack/sample_pack.h"
#include "support/paths.h"

namespace quadrille::tests {

/// In points, from the top left corner of the page.
struct Bounds {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
};

struct PrintedWord {
    std::string text;
    Bounds bounds;
};

class Printed {
public:
    explicit Printed(std::string_view pdf);
    Printed(const pack::Pack& pack, const pack::PageOptions& options);

    [[nodiscard]] int page_count() const { return static_cast<int>(texts_.size()); }
    /// In the order of drawing. Pages count from 1.
    [[nodiscard]] const std::string& text(int page) const { return texts_.at(page - 1); }
    /// The first page from `first` on that has this text, or 0.
    [[nodiscard]] int page_with(std::string_view wanted, int first = 1) const;
    [[nodiscard]] std::vector<PrintedWord> words(int page) const;
    /// Around all that is not white, on each page that has any, to the nearest point. A blank page gives zeros.
    [[nodiscard]] std::vector<Bounds> ink(int first, int last) const;
    /// The output of a poppler tool, run with these words, then the file, then `after`.
    [[nodiscard]] std::string run(std::vector<std::string> words, const std::vector<std::string>& after = {}) const;

private:
    ScratchFolder folder_;
    std::string path_;
    std::vector<std::string> texts_;
};

/// Each number that directly follows `marker` in `text`.
std::vector<double> numbers_after(std::string_view text, std::string_view marker);
std::string without_spaces(std::string text);

/// An ungraded pack whose puzzles are all the same, for when only the layout matters.
pack::Pack filler_pack(std::size_t count, Geometry geometry = {});
/// The message of the Error that rendering a PDF throws; empty if it succeeds.
std::string refusal(const pack::Pack& pack, const pack::PageOptions& options);

}  // namespace quadrille::tests
