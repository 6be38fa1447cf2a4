// The book file of docs/packs.md, as tables of known keys. What their values mean is left to its readers.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "book/manuscript.h"

namespace quadrille::book {

inline constexpr int book_file_version = 1;

/// A key and its value. Each way of reading it fails, at its place, for a value of another type.
struct Setting {
    enum class Type : std::uint8_t { text, number, flag, list };

    std::string key;
    Place place;
    Type type = Type::text;
    /// As they would be typed on a command line: one, or the elements of a list. `{a = 1}` is the list `["a=1"]`.
    std::vector<std::string> values{};
    /// How many lines after the key's its text starts.
    std::uint64_t lines_before_text = 0;

    /// As in `'shade' must be ...`.
    [[noreturn]] void fail(std::string_view cause) const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number(double least, double most) const;
    /// In points. A bare number is allowed only where `bare_is_points`.
    [[nodiscard]] double length(double least, double most, bool bare_is_points) const;
    /// As 0xRRGGBB.
    [[nodiscard]] std::uint32_t colour() const;
    /// A path in the file starts from the file's folder.
    [[nodiscard]] std::string path_to(const std::string& name) const;
};

struct Table {
    Place place{};
    std::vector<Setting> settings{};

    /// Null if it is not there.
    [[nodiscard]] const Setting* find(std::string_view key) const;
    [[nodiscard]] bool flag_or(std::string_view key, bool usual) const;
};

/// An empty one stands for no file.
struct BookFile {
    Table top{};
    Table look{};
    Table margins{};
    Table levels{};
    Table cover{};
    std::vector<Table> front{};
    std::vector<Table> sections{};
    std::vector<Table> back{};
};

/// Throws InputError for bad TOML, an unknown key or another version.
[[nodiscard]] BookFile read_book_file(const std::string& path);
/// The keys that a table may have, by its name in the file; the top's is empty.
[[nodiscard]] std::vector<std::string> keys_of(std::string_view table);
/// A book file with comments, for a user to edit.
[[nodiscard]] std::string starter_book(std::uint64_t seed);

}  // namespace quadrille::book
