#include "book/words/po_file.h"

#include <fmt/core.h>

#include <boost/algorithm/string/trim.hpp>
#include <sstream>
#include <utility>

#include "base/message.h"
#include "base/unicode.h"
#include "quadrille/error.h"

namespace quadrille::book {
namespace {

std::string po_string(std::string_view quoted) {
    if (!quoted.starts_with('"')) throw Error("the text must be in double quotes");
    std::string text;
    for (std::size_t at = 1; at < quoted.size(); ++at) {
        if (quoted[at] == '"') {
            if (at + 1 < quoted.size()) throw Error("a quote inside the text must be written \\\"");
            return text;
        }
        if (quoted[at] != '\\' || at + 1 == quoted.size()) {
            text += quoted[at];
            continue;
        }
        const std::size_t escape = std::string_view("\"\\nt").find(quoted[++at]);
        if (escape == std::string_view::npos) throw Error("a backslash must be written \\\\");
        text += "\"\\\n\t"[escape];
    }
    throw Error("the closing quote is missing");
}

class PoReader {
public:
    void read(std::string_view line, std::uint64_t number) {
        if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos) is_fuzzy_ = true;
        // The flags before an obsolete entry are its own.
        if (line.starts_with("#~")) is_fuzzy_ = false;
        if (line.empty() || line.starts_with('#')) return;
        if (!line.starts_with('"')) {
            const std::string_view keyword = line.substr(0, line.find_first_of(" \t\""));
            target_ = start(keyword, number);
            line.remove_prefix(std::min(line.find_first_not_of(" \t", keyword.size()), line.size()));
        }
        if (target_ == nullptr) throw Error("this text belongs to no msgid");
        *target_ += po_string(line);
    }

    [[nodiscard]] std::vector<PoEntry> finish() && { return std::move(entries_); }

private:
    /// Gives the text that the keyword begins.
    std::string* start(std::string_view keyword, std::uint64_t number) {
        if (keyword == "msgctxt" || (keyword == "msgid" && !awaits_id_)) {
            entries_.push_back({.is_fuzzy = std::exchange(is_fuzzy_, false)});
        }
        const bool lacks_id = entries_.empty() || std::exchange(awaits_id_, keyword == "msgctxt");
        if (keyword == "msgctxt") return &entries_.back().context;
        if (keyword == "msgid") {
            entries_.back().line = number;
            return &entries_.back().id;
        }
        if (!lacks_id) {
            PoEntry& entry = entries_.back();
            if (keyword == "msgid_plural" && entry.forms.empty()) return &entry.plural_id;
            const bool is_plural = !entry.plural_id.empty();
            if (is_plural ? keyword == fmt::format("msgstr[{}]", entry.forms.size())
                          : keyword == "msgstr" && entry.forms.empty()) {
                return &entry.forms.emplace_back();
            }
        }
        throw Error(fmt::format("{} is out of place: an entry is a msgid and then its msgstr", base::quoted(keyword)));
    }

    std::vector<PoEntry> entries_;
    std::string* target_ = nullptr;
    bool is_fuzzy_ = false;
    bool awaits_id_ = false;
};

}  // namespace

std::vector<PoEntry> read_po(std::string_view text, const std::string& file) {
    PoReader reader;
    std::istringstream lines{std::string(text)};
    std::uint64_t number = 0;
    for (std::string line; std::getline(lines, line);) {
        try {
            reader.read(base::as_utf8(boost::trim_copy(line)), ++number);
        } catch (const Error& error) {
            throw InputError(file, number, error.what());
        }
    }
    return std::move(reader).finish();
}

}  // namespace quadrille::book
