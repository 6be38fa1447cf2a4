// All that goes into a book, before it is laid out.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "book/look.h"
#include "book/pack_types.h"
#include "book/words/catalogue.h"
#include "book/words/markup.h"

namespace quadrille::book {

/// Where a book file says something.
struct Place {
    /// Empty if no book file does.
    std::string file{};
    std::uint64_t line = 0;

    /// Throws InputError, with any option in the cause spelled as a key; or Error, if there is no file.
    [[noreturn]] void fail(std::string_view cause) const;
    /// Does the work, and fails here with any Error of its that has no place of its own.
    void blame(const std::function<void()>& work) const;
};

/// Puzzles of one shape.
struct Section {
    Pack pack{};
    /// With no title, the puzzles of each grade stand under the grade's name.
    std::string title{};
    /// A line for the contents.
    std::string description{};
    /// What comes before its puzzles.
    Text text{};
    /// Printed in place of the pack's symbols, which are ASCII.
    std::vector<std::string> symbols{};
    std::optional<int> per_page{};
    std::optional<int> solutions_per_page{};
    bool candidates = false;
    /// Of the hints for puzzles that have no grade.
    Scale scale = Scale::explainer;
    /// The techniques that were switched off when it was graded, which its hints must not name.
    std::vector<Technique> without{};
    /// The date of its first puzzle, if it does not follow on from the section before.
    std::optional<std::chrono::sys_days> start_date{};
    Place place{};
};

/// Front or back matter. With no title it is a page of its own with no head or number, as a dedication is.
struct Matter {
    std::string title{};
    Text text{};
    Place place{};
};

/// The back of the title page.
struct Imprint {
    Text copyright{};
    std::string publisher{};
    std::string isbn{};

    [[nodiscard]] bool empty() const { return copyright.empty() && publisher.empty() && isbn.empty(); }
};

struct Cover {
    Text back{};
    std::shared_ptr<const Image> picture{};
    /// Whether the picture is cropped to run from the spine to the edge, or stands whole in place of the grid.
    bool is_filled = false;
    Place place{};
};

struct Manuscript {
    Manuscript() = default;
    /// One section, in English and the usual look.
    Manuscript(const Pack& pack, const PageOptions& options);

    pack::Titles titles;
    /// For the running heads and the spine, if it is not the title.
    std::string short_title;
    /// The sections say how many grids go on a page, and whether they have candidates.
    PageOptions pages;
    Look look;
    Catalogue words;

    /// No front or back matter but the hints and the solutions.
    bool is_puzzles_only = false;
    bool has_contents = true;
    bool has_how_to_play = true;
    /// Pads the book to whole leaves, as a cover needs.
    bool has_cover = false;
    int first_page = 1;
    int days_apart = 1;

    Imprint imprint;
    std::vector<Matter> front;
    std::vector<Section> sections;
    std::vector<Matter> back;
    Cover cover;
    /// Of the keys that are for the whole book.
    std::map<std::string, Place, std::less<>> places;

    [[nodiscard]] Place place_of(const std::string& key) const {
        return places.contains(key) ? places.at(key) : Place();
    }
    /// Whether its pages face each other, so that their margins are mirrored and some must fall on the right.
    [[nodiscard]] bool is_bound() const {
        return pages.kdp || has_cover || look.margins.inside != look.margins.outside;
    }
    [[nodiscard]] std::size_t puzzle_count() const;
};

[[nodiscard]] Numerals numerals_of(const Section& section, const Typesetter& typesetter);
[[nodiscard]] bool has_variants(const Section& section);

}  // namespace quadrille::book
