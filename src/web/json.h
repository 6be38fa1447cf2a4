// Reading a request's JSON, and writing the answers that are not results.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "quadrille/read.h"
#include "web/exchange.h"

namespace quadrille::web {

/// The members of a request's object. A member that is null counts as absent, and a dash in a name as an underscore.
/// A value of the wrong kind throws an Error that names its member.
class Fields {
public:
    static constexpr int max_depth = 8;

    /// Throws Error unless `body` is empty, or a JSON object whose members are all among `known`.
    Fields(std::string_view body, std::span<const std::string_view> known);

    [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
    /// A string, or the JSON text of a list of cells or rows. It must be there.
    [[nodiscard]] std::string grid_text(std::string_view name) const;
    [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
    /// Any value as it would follow its flag: `4.2`, a list as `a,b`, an object as `easy=2,hard=3`.
    [[nodiscard]] std::optional<std::string> argument(std::string_view name) const;
    [[nodiscard]] std::optional<std::uint64_t> number(std::string_view name, std::uint64_t lowest,
                                                      std::uint64_t highest) const;
    /// A positive number.
    [[nodiscard]] std::optional<double> seconds(std::string_view name) const;
    [[nodiscard]] bool flag(std::string_view name, bool fallback = false) const;

private:
    struct Value {
        std::string argument;
        bool is_string = false;
        /// As JSON, if it is a list.
        std::string list{};
    };

    std::map<std::string, Value, std::less<>> values_;
};

/// `{"error": cause}`.
[[nodiscard]] Response error_response(Code code, std::string_view cause);
/// A record cell by cell, for a front end. It is the first of `records` in its text.
[[nodiscard]] std::string reading_json(const Record& record, std::size_t records);
/// The sizes, grades and limits that the page offers.
[[nodiscard]] std::string choices_json();

}  // namespace quadrille::web
