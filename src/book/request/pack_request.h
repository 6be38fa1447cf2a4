// The operation `pack` for a front end that can draw: from its arguments to its files.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "book/pictures.h"
#include "book/render.h"
#include "book/request/manuscript_reader.h"
#include "service/reporter.h"

namespace quadrille::book {

/// A file for the user to edit.
struct Starter {
    std::string path;
    std::string text;
};

/// What `new_book` or `new_catalogue` asks for, if either is given. Throws Error if that file is there already.
[[nodiscard]] std::optional<Starter> starter_of(const service::Arguments& arguments);

class PackRequest {
public:
    /// Reads any book file, and the fonts, pictures and catalogue. The arguments must outlive it. Throws Error.
    PackRequest(const service::Arguments& arguments, Format format, FileAccess access);
    PackRequest(const PackRequest&) = delete;
    PackRequest& operator=(const PackRequest&) = delete;

    /// Whether nothing says where the puzzles come from, so that a command would read standard input.
    [[nodiscard]] bool lacks_source() const;
    /// Whether it makes a file for each grid.
    [[nodiscard]] bool is_for_pictures() const;

    /// Reads the puzzles from files, checks all that can be checked, tells `before_generating` how many are to be made,
    /// and makes them. False if there is nothing to write. If the outcome is `limited`, or the request was cancelled,
    /// the manuscript holds what was finished. Throws Error.
    [[nodiscard]] bool collect(service::Reporter& reporter,
                               const std::function<void(std::uint64_t count)>& before_generating = {});

    [[nodiscard]] const Manuscript& manuscript() const { return book_; }
    [[nodiscard]] const RenderOptions& rendering() const { return rendering_; }
    [[nodiscard]] const PictureOptions& pictures() const { return pictures_; }
    /// The puzzles as data: a pack for each shape of grid.
    [[nodiscard]] std::vector<Pack> packs() const;

private:
    /// A section, and where its puzzles come from.
    struct Source {
        Choices choices;
        Section section;
        /// If they are to be generated.
        std::optional<pack::PackOptions> pack_options{};
    };

    void check_outputs(FileAccess access) const;
    void add_source(const Table& table, const ManuscriptReader& reader);
    void choose_seed(Choices& choices, const Table& table) const;
    [[nodiscard]] bool read_sources(service::Reporter& reporter);
    void plan(Source& source, service::Reporter& reporter) const;
    [[nodiscard]] std::vector<Puzzle> puzzles_so_far() const;
    void gather_sections();
    void check_ahead();

    const service::Arguments& arguments_;
    Format format_;
    BookFile file_;
    Choices choices_;
    Manuscript book_;
    RenderOptions rendering_;
    PictureOptions pictures_;
    std::vector<Source> sources_;
};

}  // namespace quadrille::book
