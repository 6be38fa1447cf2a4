// XML is streamed through expat. A puzzle is an attribute such as `data`, the text of an element such as `puzzle`,
// or an element whose children are its rows or cells.
#include <dlfcn.h>
#include <expat.h>
#include <fmt/core.h>

#include <array>
#include <new>
#include <utility>

#include "io/cells/field.h"
#include "io/formats/cell_list.h"
#include "io/formats/record_stream.h"
#include "io/formats/variants.h"
#include "io/limits.h"
#include "io/variants/ksudoku.h"
#include "quadrille/error.h"

namespace quadrille::io {
namespace {

/// OpenSudoku saves a game as `version: 1` or later, then for each cell its value, one to three kinds of notes, and
/// whether it is editable.
std::string givens_of_saved_game(std::string_view data) {
    constexpr std::size_t cell_count = 81;
    data.remove_prefix(std::min(data.find_first_not_of("0123456789", data.find_first_of("0123456789")), data.size()));
    Words parts = pieces_of(trimmed(data), "|");
    if (parts.back().empty()) parts.pop_back();
    const std::size_t fields = std::clamp<std::size_t>((parts.size() + cell_count / 2) / cell_count, 3, 5);
    std::string givens;
    for (std::size_t place = 0; place + fields <= parts.size(); place += fields)
        givens += parts[place + fields - 1] == "0" && !parts[place].empty() ? parts[place] : "0";
    // Fields that are left over have shifted the cells, so they must spoil the count.
    return givens.size() == cell_count && parts.size() % fields != 0 ? givens + '0' : givens;
}

/// Whether an element of this name is a record, and not a list of them or a part of one.
bool is_item(std::string_view name) { return name == "game" || name == "puzzle" || name == "sudoku"; }

std::string without_digits(std::string name) {
    std::erase_if(name, is_digit);
    return name;
}

/// What an element is in a list of rows or cells: its name without a number, as in `row3`. Empty if it is neither.
std::string piece_named(const std::string& element, const CellFields& fields) {
    if (fields.is_placed() && element != "move") return "cell";
    const std::string name = without_digits(element);
    constexpr auto pieces = std::to_array<std::string_view>(
        {"row",  "r",     "line",   "tr",  "string", "arrayofint", "arrayofcell", "box", "block",
         "cell", "c",     "rc",     "col", "column", "square",     "field",       "td",  "value",
         "v",    "digit", "number", "int", "item",   "given",      "clue"});
    return std::ranges::find(pieces, name) == pieces.end() ? "" : name;
}

CellFields cell_fields_of(std::string_view element, const char** attributes) {
    CellFields fields;
    // `r1c2` names a cell, but `c2` a column.
    if (element.size() > 2) fields.take("cell", element);
    for (; attributes[0] != nullptr; attributes += 2) {
        const std::string_view name = attributes[0];
        const bool is_row_number = lowered(element) == "row" && (name == "n" || role_of(name) == Role::id);
        fields.take(is_row_number ? "row" : name, attributes[1]);
    }
    return fields;
}

/// An element that is still open.
struct Element {
    /// As `normal_name` gives it.
    std::string name;
    Role role = Role::unknown;
    std::uint64_t line = 0;
    /// Whether it lies in one such as `solution`, where rows and cells make no puzzle.
    bool is_muted = false;
    bool has_children = false;
    /// What its attributes say, and the variant that applies inside it.
    Assembler named{};

    CellFields cell{};
    CellList cells{};
    /// What the children in `cells` are called.
    std::string piece{};

    /// How many records had been found when it opened.
    std::uint64_t count_before = 0;
    /// The name of the last child that was a record.
    std::string record_name{};
};

/// Leaves out a last character that may be unfinished.
std::string_view whole_characters(std::string_view text) {
    std::size_t tail = 0;
    while (tail < 3 && tail < text.size() && byte_of(text[text.size() - 1 - tail]) >= 0x80) {
        if (byte_of(text[text.size() - ++tail]) >= 0xc0) return text.substr(0, text.size() - tail);
    }
    return text;
}

// Newer versions of expat deprecate these two for names that older ones lack.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
std::uint64_t current_line(XML_Parser parser) { return XML_GetCurrentLineNumber(parser); }
std::uint64_t current_byte(XML_Parser parser) { return XML_GetCurrentByteIndex(parser); }
#pragma GCC diagnostic pop

/// With it on, a tag that arrives on a pipe in pieces is held back until more text follows. It came with expat 2.6, and
/// distributions have ported it to older versions, so only the library that is loaded can tell whether it has it.
void turn_off_reparse_deferral(XML_Parser parser) {
    if (void* const setter = ::dlsym(RTLD_DEFAULT, "XML_SetReparseDeferralEnabled"))
        reinterpret_cast<XML_Bool (*)(XML_Parser, XML_Bool)>(setter)(parser, XML_FALSE);
}

class XmlRecords final : public RecordStream {
public:
    explicit XmlRecords(Conventions conventions) : conventions_(std::move(conventions)) {
        if (!parser_) throw std::bad_alloc();
        turn_off_reparse_deferral(parser_.get());
        XML_SetUserData(parser_.get(), this);
        XML_SetElementHandler(
            parser_.get(),
            [](void* self, const char* name, const char** attributes) { of(self).open(name, attributes); },
            [](void* self, const char* /*name*/) { of(self).close(); });
        XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int size) {
            of(self).take_text({text, text + size});
        });
        XML_SetEntityDeclHandler(
            parser_.get(), [](void* self, auto...) { of(self).stop("the XML declares entities, which are not read"); });
    }

    void read(LineStream& stream, std::size_t /*wanted*/, std::vector<Record>& records) override {
        if (bytes_fed_ == 0) lines_before_ = stream.line_number() - 1;
        while (found_.empty() && fault_.empty() && !is_done_) {
            // All the records of a slice are held at once.
            constexpr std::size_t slice_bytes = std::size_t{1} << 16;
            std::string_view text = stream.text().substr(0, slice_bytes);
            const bool is_last = stream.has_ended() && text.size() == stream.text().size();
            if (!is_last) text = whole_characters(text);
            if (text.empty() && !is_last) {
                stream.fill(Wait::forever);
                continue;
            }
            stream.consume(text.size(), 0);
            // The declaration must come first, but files that were pasted often start with spaces.
            if (bytes_fed_ == 0) text.remove_prefix(std::min(text.find('<'), text.size()));
            feed(as_utf8(text), is_last);
            if (!fault_.empty()) release();
        }
        if (found_.empty() && !fault_.empty()) throw InputError("", line(), fault_);
        records = std::exchange(found_, {});
        found_.reserve(records.size());
    }

private:
    static XmlRecords& of(void* self) { return *static_cast<XmlRecords*>(self); }

    [[nodiscard]] std::uint64_t line() const { return lines_before_ + current_line(parser_.get()); }

    void feed(const std::string& text, bool is_last) {
        bytes_fed_ += text.size();
        is_done_ = is_last;
        if (XML_Parse(parser_.get(), text.data(), static_cast<int>(text.size()), is_last ? 1 : 0) != XML_STATUS_OK) {
            is_done_ = true;
            if (fault_.empty()) fault_ = cause_of(XML_GetErrorCode(parser_.get()), text);
        } else if (bytes_fed_ - bytes_parsed_ > max_line_bytes) {
            fault_ = fmt::format("a piece of the XML is longer than the limit of {} MiB", max_line_bytes / mebibyte);
        }
    }

    /// Empty if all that is wrong is a code fence after the end.
    [[nodiscard]] std::string cause_of(XML_Error code, std::string_view text) const {
        if (code == XML_ERROR_INVALID_TOKEN && open_.empty() && trimmed(text).ends_with("```")) return "";
        if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN)
            return "the XML ends early, so puzzles may be missing";
        return fmt::format("the XML is malformed: {}", XML_ErrorString(code));
    }

    void stop(std::string cause) {
        if (fault_.empty()) fault_ = std::move(cause);
        XML_StopParser(parser_.get(), XML_FALSE);
    }

    void open(std::string_view name, const char** attributes) {
        bytes_parsed_ = current_byte(parser_.get());
        if (open_.size() >= max_nesting)
            stop(fmt::format("the XML is nested deeper than the limit of {} levels", max_nesting));
        text_.clear();
        if (open_.empty() && name == "ksudoku") ksudoku_.emplace();
        if (ksudoku_) {
            open_.emplace_back().name = name;
            return ksudoku_->open(name, attributes, line());
        }
        const bool is_in_muted = !open_.empty() && open_.back().is_muted;
        if (!open_.empty()) open_.back().has_children = true;
        Element& element = open_.emplace_back();
        element.name = normal_name(name);
        element.role = role_of(name, conventions_.column);
        element.line = line();
        element.count_before = count_;
        for (const char** pair = attributes; pair[0] != nullptr; pair += 2) {
            const std::string_view value = pair[1];
            element.named.take(
                pair[0], role_of(pair[0], conventions_.column),
                {.text = value.starts_with("version:") ? givens_of_saved_game(value) : std::string(value)});
        }
        const bool is_record = looks_like_grid(element.named.entry.puzzle);
        element.is_muted = is_record || is_in_muted || element.role == Role::solution ||
                           element.role == Role::ignored || !variant_of_list(name).empty();
        if (!element.is_muted) element.cell = cell_fields_of(name, attributes);
        if (is_record) add(element.named.entry, element.line);
    }

    void take_text(std::string_view text) {
        bytes_parsed_ = current_byte(parser_.get());
        if (text_.size() < max_line_bytes) text_ += text;
    }

    void close() {
        bytes_parsed_ = current_byte(parser_.get());
        Element& element = open_.back();
        if (ksudoku_) {
            if (std::optional<Record> record = ksudoku_->close(element.name, text_))
                found_.push_back(*std::move(record));
            return open_.pop_back();
        }
        const bool is_named = element.name == "game" || is_puzzle_role(element.role);
        if (is_named && !text_.empty() && looks_like_grid(text_))
            add({.puzzle = text_, .id = element.named.entry.id}, line());
        if (count_ == element.count_before) add_list(is_named);
        // A `game` with no puzzle is still a record, and so is a Killer with no givens.
        const bool states_rules = !element.named.rules.empty() && (is_item(element.name) || open_.size() == 1);
        if (count_ == element.count_before && (element.name == "game" || states_rules))
            add(element.named.entry, line());
        if (held_ && count_ > element.count_before) add_stated(held_->rules, element.named.rules);
        if (held_depth_ == open_.size()) release();
        if (count_ == element.count_before && open_.size() > 1) pass_up(element, open_[open_.size() - 2]);
        open_.pop_back();
        text_.clear();
    }

    /// Adds the innermost element if its children are the rows or cells of a puzzle.
    void add_list(bool is_named) {
        const Element& element = open_.back();
        const bool is_root = open_.size() == 1;
        if (element.is_muted || !element.cells.has_digits() || (!is_root && element.cells.may_be_part())) return;
        // Beside a puzzle, cells under another name are a game in progress.
        const std::string_view beside = is_root ? "" : std::string_view(open_[open_.size() - 2].record_name);
        if (!beside.empty() && beside != without_digits(element.name) && !is_item(element.name)) return;
        if (!is_named && !conventions_.column.empty()) return;
        std::optional<Value> grid = element.cells.grid(element.line, conventions_);
        if (!grid) return;
        Entry entry = element.named.entry;
        entry.puzzle = std::move(grid->text);
        entry.error = std::move(grid->error);
        add(std::move(entry), element.line);
    }

    /// Tells the parent of an element that held no record what that says of rules and of cells.
    void pass_up(Element& child, Element& parent) const {
        const bool has_content = child.has_children || child.cell.is_placed() || !trimmed(text_).empty();
        if (child.has_children) parent.named.take_variant(variant_of_list(child.name));
        if (!child.has_children) parent.named.take_rules(rules_in_field(child.name, text_));
        // As in `<diagonal/>` or `<cage sum="9" cells="0 1"/>`.
        if (!has_content && is_item(parent.name)) parent.named.take_variant(variant_of_list(child.name));
        if (!child.named.rules.empty() && describes_parent(child.name)) parent.named.take_rules(child.named.rules);

        if (!child.has_children) parent.cell.take(child.name, text_);
        if (child.has_children && child.name != "cell" && names_position(child.name)) {
            parent.cell.row = child.cell.row;
            parent.cell.column = child.cell.column;
            return;
        }
        std::string piece = piece_named(child.name, child.cell);
        if (piece.empty() || child.is_muted) return;
        if (piece != parent.piece) {
            // The pieces of a grid share a name. A few of another name, such as `number`, only describe it.
            if (parent.cells.size() > 1) return;
            parent.cells = {};
            parent.piece = piece;
        }
        const bool is_cell = piece == "cell" || piece == "square" || piece == "field" || !child.has_children;
        child.cells.take_name(child.name);
        if (!is_cell) return parent.cells.add_row(std::move(child.cells), child.cell.row_number());
        if (!child.has_children && child.cell.digit.empty()) {
            child.cell.take("value", contains(text_, "\n") ? trimmed(text_) : text_);
        }
        parent.cells.add(std::move(child.cell));
    }

    /// The record is held until the element that may yet state its rules is closed: the innermost one if that is a
    /// record in a list, and else its parent.
    void add(Entry entry, std::uint64_t first_line) {
        release();
        entry.line = first_line;
        held_ = std::move(entry);
        held_depth_ = open_.size();
        ++count_;
        if (open_.size() == 1) return;
        const std::string& name = open_.back().name;
        Element& parent = open_[open_.size() - 2];
        const bool is_listed = name == "game" || (is_item(name) && !is_item(parent.name) &&
                                                  (open_.size() == 2 || parent.name.ends_with('s')));
        const std::string last_name = std::exchange(parent.record_name, without_digits(name));
        if (!is_listed && parent.record_name != last_name) --held_depth_;
    }

    void release() {
        if (!held_) return;
        for (const Element& element : std::span(open_).first(std::min(held_depth_, open_.size())))
            add_stated(held_->rules, element.named.rules);
        conventions_.learn_from(found_.emplace_back(record_of(*held_, conventions_)));
        held_.reset();
    }

    Conventions conventions_;
    /// The layers below have made the text UTF-8, whatever its declaration says.
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreate("UTF-8"), &XML_ParserFree};
    std::vector<Record> found_;
    std::uint64_t count_ = 0;
    std::vector<Element> open_;
    /// Since the last tag.
    std::string text_;
    std::optional<KSudokuGame> ksudoku_;
    std::optional<Entry> held_;
    std::size_t held_depth_ = 0;
    std::uint64_t lines_before_ = 0;
    std::uint64_t bytes_fed_ = 0;
    std::uint64_t bytes_parsed_ = 0;
    std::string fault_;
    bool is_done_ = false;
};

}  // namespace

std::unique_ptr<RecordStream> xml_records(const Conventions& conventions) {
    return std::make_unique<XmlRecords>(conventions);
}

}  // namespace quadrille::io
