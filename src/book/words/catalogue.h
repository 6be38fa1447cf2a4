// A book's words in one language. catalogues/en.po lists every message.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "book/words/plural_rule.h"
#include "book/words/po_file.h"

namespace quadrille::book {

/// What stands for `{name}` in a message.
struct Field {
    Field(std::string_view its_name, std::string_view its_value) : name(its_name), value(its_value) {}
    Field(std::string_view its_name, std::int64_t number) : name(its_name), value(std::to_string(number)) {}

    std::string_view name;
    std::string value;
};
using Fields = std::initializer_list<Field>;

/// The pattern with its fields filled in. Their values are never read as patterns, and other braces stay as they are.
[[nodiscard]] std::string filled(std::string_view pattern, Fields fields);
/// The names in a pattern's braces.
[[nodiscard]] std::set<std::string> fields_in(std::string_view pattern);

/// Marks a message that a table holds, for the test that compares the source with en.po.
[[nodiscard]] constexpr std::string_view msgid(std::string_view id) { return id; }

/// The contexts of the messages that only some books use.
struct Topics {
    bool hints = false;
    bool variants = false;
    bool dates = false;
};

class Catalogue {
public:
    /// The codes of the built-in ones.
    [[nodiscard]] static std::vector<std::string> languages();
    /// The PO file. Throws Error for an unknown code.
    [[nodiscard]] static std::string_view source_of(std::string_view language);
    explicit Catalogue(std::string_view language = "en");
    /// From a PO file. Throws InputError.
    Catalogue(std::string_view text, std::string file);

    /// Throws InputError for a message that such a book may use, if it is missing, unconfirmed or has the wrong fields,
    /// or if `fault_in` gives a cause for its text.
    void check(Topics topics, const std::function<std::string(std::string_view text)>& fault_in = {}) const;

    /// These throw Error if there is no such message: a book never falls back on English.
    [[nodiscard]] std::string operator()(std::string_view id, Fields fields = {}) const;
    /// In the plural form for the count, which fills `{count}`.
    [[nodiscard]] std::string counted(std::string_view id, std::uint64_t count, Fields fields = {}) const;
    /// As in `1, 2 and 3`.
    [[nodiscard]] std::string joined(std::vector<std::string> items) const;

    /// As its header gives it, as in `pt`; perhaps empty.
    [[nodiscard]] const std::string& language() const { return language_; }

private:
    [[nodiscard]] const PoEntry& entry(std::string_view id) const;
    [[nodiscard]] std::string fault_of(const PoEntry& given, const PoEntry& model) const;

    std::string file_;
    std::string language_;
    PluralRule plural_;
    std::map<std::string, PoEntry, std::less<>> entries_;
};

}  // namespace quadrille::book
