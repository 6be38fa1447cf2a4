// A request in any front end's words, checked against the table of options.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/threads.h"
#include "quadrille/budget.h"
#include "service/options/table.h"

namespace quadrille::service {

/// What a front end allows a request, whatever the request asks for.
struct Environment {
    /// An input is then a path, `-` or a typed puzzle, and otherwise the text itself.
    bool is_command_line = false;
    /// For the whole request.
    Budget budget{};
    int most_threads = base::most_threads;
    /// For exact cover's caches.
    std::size_t most_memory = std::numeric_limits<std::size_t>::max();
    /// For an answer that is kept in memory.
    std::size_t most_answer_bytes = std::size_t{1} << 30;

    [[nodiscard]] Spelling spelling() const { return is_command_line ? Spelling::flag : Spelling::json_field; }
};

/// Options by name, each with its values; none for a flag.
using Values = std::map<std::string, std::vector<std::string>, std::less<>>;

class Arguments {
public:
    /// `own` holds options that the table does not, and must outlive this object.
    explicit Arguments(std::string its_command, Environment its_environment = {}, std::span<const Option> own = {});

    std::string command;
    Environment environment;
    std::vector<const Option*> options;
    /// The options given. `set` is the way to add one.
    Values values;
    std::vector<std::string> inputs;

    /// Null unless the command takes it.
    [[nodiscard]] const Option* find(std::string_view name) const;
    /// Throws Error unless the command takes this option with these values.
    void set(std::string_view name, std::vector<std::string> given);

    [[nodiscard]] bool has(std::string_view name) const { return values.contains(name); }
    /// The value given, or else the default, or else nothing.
    [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
    [[nodiscard]] std::optional<std::uint64_t> number(std::string_view name) const;
    [[nodiscard]] std::optional<double> seconds(std::string_view name) const;
    /// Every value of a repeatable option.
    [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;
    /// Every value, each split at its commas.
    [[nodiscard]] std::vector<std::string> list(std::string_view name) const;

    /// Throws Error if more than one of these is given.
    void allow_one_of(std::initializer_list<std::string_view> names) const;
    /// Throws Error if any of these is given. `reason` follows its name.
    void refuse(std::initializer_list<std::string_view> names, std::string_view reason) const;

    [[nodiscard]] bool cancelled() const { return environment.budget.cancelled(); }
};

/// Throws Error unless the option takes this value.
void check_value(const Option& option, const std::string& value);

/// Sets the options that a JSON object gives. A member that is null counts as absent, a dash in a name as an
/// underscore, and empty text as an empty object. Throws Error.
void set_from_json(Arguments& arguments, std::string_view json);

}  // namespace quadrille::service
