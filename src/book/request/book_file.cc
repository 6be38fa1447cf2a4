#include "book/request/book_file.h"

#include <fmt/core.h>

// toml++ 3.3 asserts on some bad input that it then reports properly, and under NDEBUG it lets clang assume the same.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <charconv>
#include <numeric>
#include <sstream>

#include "base/embedded_file.h"
#include "base/message.h"
#include "base/number.h"
#include "base/unicode.h"
#include "io/chunk_reader.h"
#include "quadrille/error.h"

namespace quadrille::base {

/// Defined by this module's CMakeLists.txt.
std::span<const EmbeddedFile> book_starter();

}  // namespace quadrille::base

namespace quadrille::book {
namespace {

/// Options of `pack` that a section can have. At the top they are for every section.
constexpr std::string_view section_options =
    "mix count grade rating clues needs max_technique without effort pattern practice rules size box symbols symmetry "
    "scale seed exclude distinct ungraded skip_bad column per_page solutions_per_page candidates start_date";

struct TableKind {
    std::string_view name;
    /// As it is written.
    std::string_view header;
    std::string_view keys;
    bool has_section_options = false;
};

constexpr std::string_view matter_keys = "title text file picture";
constexpr std::array<TableKind, 8> table_kinds{{
    {"", "the top of the file, before any [table]",
     "version title subtitle author short_title publisher copyright isbn language dedication introduction also_by "
     "page paper kdp large_print worksheet hints no_solutions contents how_to_play puzzles_only first_page "
     "first_number days_apart look margins levels cover front section back",
     true},
    {"look", "[look]",
     "style font bold_font italic_font heading_font digit_font bold_digit_font symbol_font text_size thin_line "
     "thick_line shading shade running_heads pointers open_right caption caption_note date_format"},
    {"margins", "[margins]", "top bottom inside outside"},
    {"levels", "[levels]", "easy medium hard expert master extreme"},
    {"cover", "[cover]", "back_text colour accent picture fill"},
    {"front", "[[front]]", matter_keys},
    {"section", "[[section]]", "title description text files", true},
    {"back", "[[back]]", matter_keys},
}};

const TableKind* table_kind_named(std::string_view name) {
    const auto* const kind = std::ranges::find(table_kinds, name, &TableKind::name);
    return kind == table_kinds.end() ? nullptr : kind;
}

/// Levenshtein's, without regard to case.
std::size_t edit_distance(std::string_view typed, std::string_view known) {
    std::vector<std::size_t> row(known.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const unsigned char letter : typed) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t swapped = diagonal + (std::tolower(letter) == known[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({swapped, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

std::string unknown_key_cause(std::string_view key, const TableKind& kind) {
    const std::string unknown = fmt::format("there is no key {}{}", base::quoted(key),
                                            kind.name.empty() ? "" : fmt::format(" in {}", kind.header));
    for (const TableKind& other : table_kinds) {
        if (std::ranges::count(keys_of(other.name), key) > 0)
            return fmt::format("{}; it belongs {} {}", unknown, other.name.empty() ? "at" : "in", other.header);
    }
    const std::vector<std::string> keys = keys_of(kind.name);
    const auto distance = [&](const std::string& known) { return edit_distance(key.substr(0, 100), known); };
    return fmt::format("{}; the nearest is '{}'", unknown, std::ranges::min(keys, {}, distance));
}

/// Where toml++ 3.3 tests a letter such as é for white space, it reaches `__builtin_unreachable`. It passes safely over
/// higher planes, so it is given those letters in one that Unicode leaves empty.
constexpr char32_t empty_plane = 0xd0000;

std::string with_letters_moved(std::string_view text, char32_t from_plane, char32_t to_plane) {
    std::string moved;
    while (!text.empty()) {
        const char32_t character = base::take_character(text);
        const bool is_unsafe = from_plane + 0xa0 < character && character < from_plane + 0xfeff;
        base::append_utf8(moved, is_unsafe ? character - from_plane + to_plane : character);
    }
    return moved;
}

std::string as_typed(std::string_view parsed) { return with_letters_moved(parsed, empty_plane, 0); }

class BookFileReader {
public:
    BookFileReader(std::string path, std::string_view text) : path_(std::move(path)) {
        std::istringstream stream{std::string(text)};
        for (std::string line; std::getline(stream, line);) lines_.push_back(std::move(line));
    }

    [[nodiscard]] BookFile read(const toml::table& document) const {
        check_version(document);
        return {.top = table_of(document, table_kinds.front()),
                .look = table_in(document, "look"),
                .margins = table_in(document, "margins"),
                .levels = table_in(document, "levels"),
                .cover = table_in(document, "cover"),
                .front = tables_in(document, "front"),
                .sections = tables_in(document, "section"),
                .back = tables_in(document, "back")};
    }

private:
    [[nodiscard]] Place place_of(const toml::node& node) const { return {path_, node.source().begin.line}; }

    /// First of all, since a newer file may have any keys.
    void check_version(const toml::table& document) const {
        const toml::node* const version = document.get("version");
        if (version == nullptr)
            Place{path_, 1}.fail(fmt::format("a book file starts with version = {}", book_file_version));
        const std::int64_t number = version->value_exact<std::int64_t>().value_or(0);
        if (number > book_file_version) {
            place_of(*version).fail(
                fmt::format("this book file has version {}, and this program reads up to version {}: "
                            "use a newer Quadrille",
                            number, book_file_version));
        }
        if (number < 1) place_of(*version).fail(fmt::format("'version' must be the number {}", book_file_version));
    }

    [[nodiscard]] std::string plain_value(const toml::node& node, const std::string& key) const {
        if (const auto text = node.value_exact<std::string>()) return as_typed(*text);
        if (const auto number = node.value_exact<std::int64_t>()) return std::to_string(*number);
        if (const auto number = node.value_exact<double>()) return fmt::format("{}", *number);
        if (const auto flag = node.value_exact<bool>()) return *flag ? "true" : "false";
        if (const auto date = node.value_exact<toml::date>())
            return fmt::format("{:04}-{:02}-{:02}", date->year, date->month, date->day);
        place_of(node).fail(
            fmt::format("'{}' cannot hold {}", key, node.is_value() ? "a time of day" : "a list or table here"));
    }

    [[nodiscard]] Setting setting_of(const std::string& key, const toml::node& node) const {
        Setting setting{key, place_of(node), Setting::Type::list};
        if (const toml::array* const array = node.as_array()) {
            for (const toml::node& element : *array) setting.values.push_back(plain_value(element, key));
        } else if (const toml::table* const table = node.as_table()) {
            for (const auto& [name, element] : *table)
                setting.values.push_back(fmt::format("{}={}", as_typed(name.str()), plain_value(element, key)));
        } else {
            setting.values = {plain_value(node, key)};
            setting.type = node.is_number()    ? Setting::Type::number
                           : node.is_boolean() ? Setting::Type::flag
                                               : Setting::Type::text;
            // TOML drops a line end that follows the opening quotes.
            const std::string& line = lines_.at(setting.place.line - 1);
            const bool is_open = line.ends_with(R"(""")") || line.ends_with("'''");
            setting.lines_before_text = is_open && node.source().end.line > setting.place.line ? 1 : 0;
        }
        return setting;
    }

    [[nodiscard]] Table table_of(const toml::table& source, const TableKind& kind) const {
        Table table{.place = place_of(source)};
        const std::vector<std::string> keys = keys_of(kind.name);
        for (const auto& [name, node] : source) {
            const std::string key = as_typed(name.str());
            if (std::ranges::count(keys, key) == 0)
                Place{path_, name.source().begin.line}.fail(unknown_key_cause(key, kind));
            if (!kind.name.empty() || table_kind_named(key) == nullptr) table.settings.push_back(setting_of(key, node));
        }
        return table;
    }

    [[nodiscard]] Table table_in(const toml::table& document, std::string_view name) const {
        const toml::node* const node = document.get(name);
        if (node == nullptr) return {.place = {path_, 0}};
        if (!node->is_table()) place_of(*node).fail(fmt::format("'{0}' is a table: write [{0}] above its keys", name));
        return table_of(*node->as_table(), *table_kind_named(name));
    }

    [[nodiscard]] std::vector<Table> tables_in(const toml::table& document, std::string_view name) const {
        const toml::node* const node = document.get(name);
        if (node == nullptr) return {};
        if (!node->is_array_of_tables())
            place_of(*node).fail(fmt::format("there may be several of '{0}': write [[{0}]] above each", name));
        std::vector<Table> tables;
        for (const toml::node& each : *node->as_array())
            tables.push_back(table_of(*each.as_table(), *table_kind_named(name)));
        return tables;
    }

    std::string path_;
    std::vector<std::string> lines_;
};

}  // namespace

void Setting::fail(std::string_view cause) const { place.fail(fmt::format("'{}' {}", key, cause)); }

const std::string& Setting::text() const {
    if (type == Type::list || type == Type::flag) fail("must be text, in quotes");
    return values.front();
}

bool Setting::flag() const {
    if (type != Type::flag) fail("must be true or false, with no quotes");
    return values.front() == "true";
}

double Setting::number(double least, double most) const {
    const auto value = type == Type::number ? base::parse_number<double>(values.front()) : std::nullopt;
    if (!value || !(least <= *value && *value <= most))
        fail(fmt::format("must be a number from {} to {}", least, most));
    return *value;
}

double Setting::length(double least, double most, bool bare_is_points) const {
    const bool is_bare = type == Type::number && bare_is_points;
    const std::optional<double> points = pack::parse_length(is_bare ? text() + "pt" : text());
    if (!points) fail(R"(must be a length with its unit, as in "0.75in", "19mm" or "12pt")");
    if (!(least <= *points && *points <= most))
        fail(fmt::format("must be from {} to {} pt, and is {:.4g}", least, most, *points));
    return *points;
}

std::uint32_t Setting::colour() const {
    const std::string& code = text();
    std::uint32_t value = 0;
    const char* const end = code.data() + code.size();
    if (code.size() != 7 || code.front() != '#' || std::from_chars(code.data() + 1, end, value, 16).ptr != end)
        fail(R"(must be a colour such as "#123f5a")");
    return value;
}

std::string Setting::path_to(const std::string& name) const {
    const std::string path = (std::filesystem::path(place.file).parent_path() / name).string();
    // It would stand for standard input.
    return path == "-" ? "./-" : path;
}

const Setting* Table::find(std::string_view key) const {
    const auto found = std::ranges::find(settings, key, &Setting::key);
    return found == settings.end() ? nullptr : &*found;
}

bool Table::flag_or(std::string_view key, bool usual) const { return find(key) == nullptr ? usual : find(key)->flag(); }

std::vector<std::string> keys_of(std::string_view table) {
    const TableKind& kind = *table_kind_named(table);
    std::istringstream words(fmt::format("{} {}", kind.keys, kind.has_section_options ? section_options : ""));
    return {std::istream_iterator<std::string>(words), {}};
}

BookFile read_book_file(const std::string& path) {
    constexpr std::size_t most_bytes = std::size_t{4} << 20;
    const std::string text = with_letters_moved(io::read_text(path, most_bytes), 0, empty_plane);
    try {
        return BookFileReader(path, text).read(toml::parse(text));
    } catch (const toml::parse_error& error) {
        throw InputError(path, error.source().begin.line,
                         fmt::format("this is not valid TOML: {}", as_typed(error.description())));
    }
}

std::string starter_book(std::uint64_t seed) {
    return boost::replace_first_copy(std::string(base::book_starter().front().bytes), "\nseed = 1\n",
                                     fmt::format("\nseed = {}\n", seed));
}

}  // namespace quadrille::book
