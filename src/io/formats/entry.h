// The one way from named values to a record, for a table's row, a JSON object and an XML element alike.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/cells/conventions.h"
#include "io/formats/names.h"
#include "io/variants/stated_rules.h"

namespace quadrille::io {

/// A scalar, or a list of them joined with commas.
struct Value {
    std::string text;
    std::uint64_t line = 0;
    bool is_array = false;
    bool is_grid = false;
    /// Whether it was put together from single cells, each an object, an element or a triple.
    bool is_cell_list = false;
    std::string error{};
};

/// Another solution that a record states.
struct OtherSolution {
    std::string name;
    std::string text;
};

/// The text of one record.
struct Entry {
    std::uint64_t line = 0;
    std::string puzzle{};
    std::string solution{};
    std::string id{};
    std::string box{};
    std::string error{};
    std::vector<OtherSolution> other_solutions{};
    StatedRules rules{};
    /// False for what is a record only if it is listed among puzzles.
    bool is_sure = false;
};

/// A name counts only if the value bears it out, since `puzzle` may be a serial number and `clues` a count.
enum class Evidence : std::uint8_t { none, faint, fair, strong, certain };

struct Assembler {
    /// Keeps the value if its role is a part of a record. Of several puzzles, it keeps the likeliest.
    void take(std::string_view name, Role role, Value value);
    /// Notes that the record has the rules of a variant, unless the name is empty.
    void take_variant(std::string_view variant);
    void take_rules(const StatedRules& more) { add_stated(rules, more); }

    Entry entry{};
    Evidence evidence = Evidence::none;
    /// Whether `entry.id` is more than a label.
    bool has_id = false;
    /// Of every puzzle that these values speak of.
    StatedRules rules{};
};

/// Cells or rows as one value. There must be at least one.
[[nodiscard]] Value joined(std::span<const Value> items, std::uint64_t line);

/// Whether text is a grid, even a damaged one, with no name to say so.
[[nodiscard]] bool is_convincing(std::string_view text);

/// Fills a started record.
void read_entry(const Entry& entry, const Conventions& conventions, Record& record);
[[nodiscard]] Record record_of(const Entry& entry, const Conventions& conventions);

}  // namespace quadrille::io
