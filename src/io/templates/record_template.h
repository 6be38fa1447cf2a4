// The fast path for a file whose records are all written alike. A template is one record's text with its cells and a
// few other parts left open:
//
//     {"id":17,"puzzle":"53..7...."}        Puzzle 17
//           ^^           ^^^^^^^^^                 ^^     a field, of any length up to a limit
//                                           5 3 . | ...   cells, each a digit or the example's blank
//
// It holds no opinion of its own. It is learned from a record that the general reader has read, and kept only if it
// reads that record the same. Text that does not match goes to the general reader, which is its plain twin.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/cells/conventions.h"
#include "io/cells/plain_cells.h"

namespace quadrille::io {

/// A part of a record that may differ from one to the next without changing how the rest is read.
struct OpenField {
    enum class Kind : std::uint8_t {
        digits,
        /// As JSON has them, with no sign or exponent.
        number,
        /// What may stand between JSON's quotes, in ASCII and with no escape.
        string,
    };

    std::string_view text;
    Kind kind = Kind::digits;
    std::size_t longest = 0;
};

/// A record's text, with views of its parts.
struct Example {
    std::string_view text;
    /// 81 each, or no solution. No field stands among the cells of a grid.
    std::vector<const char*> puzzle{};
    std::vector<const char*> solution{};
    /// In order, with text between each and the next.
    std::vector<OpenField> fields{};
    /// The id, if it is a part of the text.
    std::string_view id{};
};

class RecordTemplate {
public:
    /// For `match` alone. Nothing if the example is not of a kind that a template can hold.
    [[nodiscard]] static std::optional<RecordTemplate> outline(const Example& example);
    /// `record` is the general reader's for the example, which starts on `line`. Nothing if a template would differ.
    [[nodiscard]] static std::optional<RecordTemplate> learn(const Example& example, const Record& record,
                                                             std::uint64_t line, const Conventions& conventions);

    // Each of these gives the length of the record that starts `text`, or 0 if that does not match.
    [[nodiscard]] std::size_t match(std::string_view text) const;
    std::size_t read(std::string_view text, std::uint64_t line, const Conventions& conventions, Record& record) const;
    std::size_t read_cells(std::string_view text, ClassicCells& cells) const;

    /// Whether `text` matches and is read as `record`.
    [[nodiscard]] bool agrees(std::string_view text, std::uint64_t line, const Conventions& conventions,
                              const Record& record) const;

    [[nodiscard]] std::size_t line_ends() const { return line_ends_; }
    /// No record that matches is longer.
    [[nodiscard]] std::size_t longest() const { return longest_; }

private:
    static constexpr std::size_t most_fields = 15;
    using Bytes = std::uint8_t __attribute__((vector_size(16)));

    /// Sixteen bytes of a stretch. Each must be the `usual` one, or among the first `digits` from 1.
    struct Piece {
        Bytes usual;
        Bytes digits;
        /// 1 for each cell of the puzzle that no earlier piece has.
        Bytes counted;
        std::size_t offset;
    };

    /// Text of a fixed length, and the field that follows it unless it is the last.
    struct Stretch {
        std::string text;
        /// None if it is shorter than one.
        std::vector<Piece> pieces{};
        OpenField::Kind kind = OpenField::Kind::digits;
        std::size_t longest = 0;
    };

    struct Place {
        std::size_t stretch = 0;
        std::size_t offset = 0;
    };

    struct Cells {
        std::size_t stretch = 0;
        std::array<std::uint16_t, plain_length> offsets{};

        [[nodiscard]] bool are_side_by_side() const { return offsets.back() - offsets.front() == plain_length - 1; }
    };

    /// Where each stretch of a record is.
    using Starts = std::array<const char*, most_fields + 1>;
    using Line = std::array<char, plain_length>;

    [[nodiscard]] static Place place_of(const Example& example, const char* byte);
    [[nodiscard]] static Cells cells_of(const Example& example, const std::vector<const char*>& bytes);
    void cut_pieces(std::size_t index);
    std::size_t match(std::string_view text, Starts& starts) const;
    /// The 81 characters, in `room` if they have to be gathered.
    static const char* line_of(const Cells& cells, const Starts& starts, Line& room);

    std::vector<Stretch> stretches_;
    Cells puzzle_;
    std::optional<Cells> solution_;
    /// Either where the id begins and ends, or what it always is.
    std::optional<std::array<Place, 2>> id_places_;
    std::string id_;
    std::uint64_t lines_above_ = 0;
    std::size_t line_ends_ = 0;
    std::size_t longest_ = 0;
};

/// When to try to learn a template: for a while, and then after ever longer pauses, so that a file which has none pays
/// little. Progress is in any unit that suits the reader.
class LearningSchedule {
public:
    LearningSchedule(std::uint64_t first, std::uint64_t window) : start_(first), window_(window), pause_(window) {}

    [[nodiscard]] bool is_due(std::uint64_t progress) {
        if (progress >= start_ + window_) start_ = progress + (pause_ = std::min(2 * pause_, 1024 * window_));
        return progress >= start_;
    }
    [[nodiscard]] std::uint64_t next_due() const { return start_; }
    /// After a run that repaid its learning.
    void restart(std::uint64_t progress) { *this = {progress, window_}; }

private:
    std::uint64_t start_;
    std::uint64_t window_;
    std::uint64_t pause_;
};

}  // namespace quadrille::io
