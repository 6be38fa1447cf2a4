// The table of options. Flags, the fields of JSON, C settings, help, the manual page and completions follow from it.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace quadrille::service {

struct ValueType {
    enum class Kind : std::uint8_t {
        flag,
        whole_number,
        seconds,
        word,     ///< JSON may give a number for it.
        text,     ///< JSON must give a string.
        list,     ///< With commas between its elements. JSON may give an array, or an object for `a=1,b=2`.
        puzzles,  ///< A file or a typed puzzle on the command line, and elsewhere the text of one.
    };

    Kind kind = Kind::flag;
    /// What stands for the value in help, as in `N`. `FILE` completes as a path.
    std::string placeholder{};
    /// The only values allowed, if there is such a list.
    std::vector<std::string> choices{};
    std::uint64_t lowest = 0;
    std::uint64_t highest = 0;
    bool repeatable = false;
};

namespace types {

[[nodiscard]] ValueType flag();
[[nodiscard]] ValueType number(std::uint64_t lowest, std::uint64_t highest = std::numeric_limits<std::uint64_t>::max(),
                               std::string placeholder = "N");
[[nodiscard]] ValueType seconds();
[[nodiscard]] ValueType word(std::string placeholder, std::vector<std::string> choices = {});
[[nodiscard]] ValueType text(std::string placeholder);
[[nodiscard]] ValueType list(std::string placeholder);
[[nodiscard]] ValueType repeatable(ValueType type);

}  // namespace types

/// Which front ends take an option. All do, unless it is about files, streams or the shape of JSON.
enum class Reach : std::uint8_t {
    everywhere,
    command_line,
    json,
    operands,  ///< A field of JSON that stands for the command line's operands.
    unlisted,  ///< Taken everywhere, so that a script can pass it to every command alike, but of no use to this one.
};

struct Option {
    /// As in JSON: `max_rating`.
    std::string name;
    /// Those that take it, with spaces between them, or `*` for all.
    std::string_view commands;
    ValueType type;
    std::string help;
    std::string default_value{};
    Reach reach = Reach::everywhere;
    /// Another name in JSON. If it is one letter, it is a short flag too.
    std::string alias{};
};

[[nodiscard]] std::span<const Option> option_table();

/// The rows that a command takes, from `own` and then from the table, starting with any that stands for its operands.
/// Of two with one name, the first counts.
[[nodiscard]] std::vector<const Option*> options_of(std::string_view command, std::span<const Option> own = {});

/// `--per-page`, `'per_page'` or `"per-page"`.
enum class Spelling : std::uint8_t { flag, json_field, c_setting };

[[nodiscard]] std::string spelled(std::string_view name, Spelling spelling);
/// The message, with each name of an option that it has in backquotes spelled in that way.
[[nodiscard]] std::string respelled(std::string_view message, Spelling spelling, std::span<const Option> own = {});
/// The name for any spelling without quotes.
[[nodiscard]] std::string name_for(std::string_view spelling);

}  // namespace quadrille::service
