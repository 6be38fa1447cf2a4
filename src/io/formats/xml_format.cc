// XML is streamed through expat. A puzzle is an attribute such as `data`, or the text of an element such as `puzzle`.
#include <expat.h>
#include <fmt/core.h>

#include <new>
#include <utility>

#include "io/cells/field.h"
#include "io/formats/entry.h"
#include "io/formats/record_stream.h"
#include "io/limits.h"
#include "quadrille/error.h"

namespace quadrille::io {
namespace {

/// OpenSudoku saves a game in progress as `version: 1`, then a value, notes and an editable flag for each cell.
std::string givens_of_saved_game(std::string_view data) {
    data.remove_prefix(std::min(data.find_first_not_of("0123456789", data.find_first_of("0123456789")), data.size()));
    const Words parts = pieces_of(trimmed(data), "|");
    std::string givens;
    for (std::size_t place = 0; place + 2 < parts.size(); place += 3)
        givens += parts[place + 2] == "0" ? parts[place] : "0";
    return givens;
}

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

class XmlRecords final : public RecordStream {
public:
    explicit XmlRecords(Conventions conventions) : conventions_(std::move(conventions)) {
        if (!parser_) throw std::bad_alloc();
        XML_SetUserData(parser_.get(), this);
        XML_SetElementHandler(
            parser_.get(),
            [](void* self, const char* name, const char** attributes) { of(self).open(name, attributes); },
            [](void* self, const char* name) { of(self).close(name); });
        XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int size) {
            of(self).take_text({text, text + size});
        });
        XML_SetEntityDeclHandler(
            parser_.get(), [](void* self, auto...) { of(self).stop("the XML declares entities, which are not read"); });
    }

    void read(LineStream& stream, std::size_t /*wanted*/, std::vector<Record>& records) override {
        if (bytes_fed_ == 0) lines_before_ = stream.line_number() - 1;
        while (found_.empty() && fault_.empty() && !is_done_) {
            std::string_view text = stream.has_ended() ? stream.text() : whole_characters(stream.text());
            if (text.empty() && !stream.has_ended()) {
                stream.fill(Wait::forever);
                continue;
            }
            stream.consume(text.size(), 0);
            // The declaration must come first, but files that were pasted often start with spaces.
            if (bytes_fed_ == 0) text.remove_prefix(std::min(text.find('<'), text.size()));
            feed(as_utf8(text), stream.has_ended());
        }
        if (found_.empty() && !fault_.empty()) throw InputError("", line(), fault_);
        records = std::exchange(found_, {});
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
        if (code == XML_ERROR_INVALID_TOKEN && depth_ == 0 && trimmed(text).ends_with("```")) return "";
        if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN)
            return "the XML ends early, so puzzles may be missing";
        return fmt::format("the XML is malformed: {}", XML_ErrorString(code));
    }

    void stop(std::string cause) {
        if (fault_.empty()) fault_ = std::move(cause);
        XML_StopParser(parser_.get(), XML_FALSE);
    }

    [[nodiscard]] Role role_here(std::string_view name) const {
        const Role role = role_of(name);
        if (conventions_.column.empty()) return role;
        if (normal_name(name) == normal_name(conventions_.column)) return Role::puzzle;
        return is_puzzle_role(role) ? Role::unknown : role;
    }

    void open(std::string_view element, const char** attributes) {
        bytes_parsed_ = current_byte(parser_.get());
        if (++depth_ > max_nesting)
            stop(fmt::format("the XML is nested deeper than the limit of {} levels", max_nesting));
        text_.clear();
        named_ = {};
        for (; attributes[0] != nullptr; attributes += 2) {
            const std::string_view value = attributes[1];
            named_.take(role_here(attributes[0]),
                        {.text = value.starts_with("version:") ? givens_of_saved_game(value) : std::string(value)});
        }
        if (element == "game") count_at_game_ = count_;
        if (looks_like_grid(named_.entry.puzzle)) add(named_.entry);
    }

    void take_text(std::string_view text) {
        bytes_parsed_ = current_byte(parser_.get());
        if (text_.size() < max_line_bytes) text_ += text;
    }

    void close(std::string_view element) {
        bytes_parsed_ = current_byte(parser_.get());
        --depth_;
        if ((element == "game" || is_puzzle_role(role_here(element))) && looks_like_grid(text_))
            add({.puzzle = text_, .id = named_.entry.id});
        if (element == "game" && count_ == count_at_game_) add(named_.entry);
        text_.clear();
    }

    void add(Entry entry) {
        entry.line = line();
        conventions_.learn_from(found_.emplace_back(record_of(entry, conventions_)));
        ++count_;
    }

    Conventions conventions_;
    /// The layers below have made the text UTF-8, whatever its declaration says.
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreate("UTF-8"), &XML_ParserFree};
    std::vector<Record> found_;
    std::uint64_t count_ = 0;
    /// To tell a `game` that held no puzzle, which is still a record.
    std::uint64_t count_at_game_ = 0;
    /// Of the innermost element.
    std::string text_;
    Assembler named_;
    int depth_ = 0;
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
