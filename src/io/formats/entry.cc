#include "io/formats/entry.h"

#include <utility>

#include "io/cells/alphabet.h"
#include "io/cells/field.h"
#include "io/cells/solo.h"

namespace quadrille::io {

void Assembler::take(Role role, Value value) {
    if (is_puzzle_role(role)) {
        const int likeness = is_convincing(value.text) ? 3 : looks_like_grid(value.text) ? 1 : 0;
        const auto found = static_cast<Evidence>(likeness + (role == Role::puzzle ? 1 : 0));
        if (found <= evidence) return;
        evidence = found;
        entry.puzzle = std::move(value.text);
        entry.error = std::move(value.error);
        entry.line = value.line;
    } else if (role == Role::solution && entry.solution.empty()) {
        entry.solution = std::move(value.text);
    } else if ((role == Role::id || (role == Role::label && !has_id)) && !value.text.empty()) {
        has_id = role == Role::id;
        entry.id = std::move(value.text);
    } else if (role == Role::box) {
        entry.box = std::move(value.text);
        std::ranges::replace(entry.box, ',', 'x');
    }
}

bool is_convincing(std::string_view text) {
    if (!looks_like_grid(text)) return false;
    if (text.size() > 80) return true;
    const bool is_cut_short =
        text.size() > 40 && !contains(text, ",") && std::ranges::count_if(text, may_be_blank) * 4 >= std::ssize(text);
    return is_cut_short || find_solo_id(text) || side_for_count(split_cells(text).texts.size());
}

void read_entry(const Entry& entry, const Conventions& conventions, Record& record) {
    record.id = entry.id;
    record.error = entry.error;
    if (record.is_valid())
        read_record_text({.puzzle = entry.puzzle, .solution = entry.solution, .box = entry.box}, conventions, record);
}

Record record_of(const Entry& entry, const Conventions& conventions) {
    Record record = bad_record(entry.line, "");
    read_entry(entry, conventions, record);
    return record;
}

}  // namespace quadrille::io
