// The text format of Knuth's DLX programs: a line of items, then a line for each option.
//
//     | a comment             or one that starts with //, which may also end a line
//     p 2|q 0:3|r | x y       primary items, with bounds where they are not 1; a bar; secondary items
//     p q x:red y |17         an option, with a colour and a cost
#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <unordered_set>
#include <utility>

#include "base/message.h"
#include "base/number.h"
#include "cover/text/other_text.h"
#include "cover/text/use_table.h"
#include "quadrille/cover.h"
#include "quadrille/error.h"

namespace quadrille {
namespace {

constexpr auto nowhere = std::string_view::npos;

constexpr bool is_blank(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

bool is_decimal(std::string_view text) { return !text.empty() && text.find_first_not_of("0123456789") == nowhere; }

void split_words(std::string_view line, std::vector<std::string_view>& words) {
    words.clear();
    for (const auto* at = line.begin(); (at = std::find_if_not(at, line.end(), is_blank)) != line.end();) {
        const auto* const end = std::find_if(at, line.end(), is_blank);
        words.emplace_back(at, end);
        at = end;
    }
}

/// Reads the `3` of `3|a` or the `2:5` of `2:5|a`.
CoverBounds parse_bounds(std::string_view text, std::string_view word) {
    const auto bound = [&](std::string_view digits) {
        if (!is_decimal(digits)) {
            throw Error(fmt::format("the bounds in {} are malformed; write 3|name or 2:5|name", base::quoted(word)));
        }
        const auto number = base::parse_number<std::uint64_t>(digits);
        if (!number) throw Error(fmt::format("a bound in {} does not fit in 64 bits", base::quoted(word)));
        return *number;
    };
    const std::size_t colon = text.find(':');
    const std::uint64_t lower = bound(text.substr(0, colon));
    const std::uint64_t upper = colon == nowhere ? lower : bound(text.substr(colon + 1));
    if (lower > upper) throw Error(fmt::format("the lower bound in {} is above the upper bound", base::quoted(word)));
    // No problem has this many options, so larger bounds all mean the same.
    constexpr std::uint64_t most = std::numeric_limits<std::uint32_t>::max();
    return {static_cast<std::uint32_t>(std::min(lower, most)), static_cast<std::uint32_t>(std::min(upper, most))};
}

void declare_item(CoverProblem& problem, std::string_view word, bool secondary) {
    const std::size_t bar = word.find('|');
    if (bar == nowhere) {
        const std::size_t colon = word.find(':');
        if (colon != nowhere && is_decimal(word.substr(0, colon))) {
            throw Error(fmt::format("{} has a lower bound alone; write 2:5|name", base::quoted(word)));
        }
        secondary ? problem.add_secondary_item(word) : problem.add_item(word);
        return;
    }
    const CoverBounds bounds = parse_bounds(word.substr(0, bar), word);
    if (secondary) throw Error(fmt::format("{} puts bounds on a secondary item", base::quoted(word)));
    if (bar + 1 == word.size()) throw Error(fmt::format("{} has bounds but no name", base::quoted(word)));
    problem.add_item(word.substr(bar + 1), bounds);
}

std::uint64_t add_cost(std::uint64_t total, std::string_view word) {
    if (!is_decimal(word.substr(1))) {
        throw Error(fmt::format("the cost {} is malformed; write a bar and digits, as in |17", base::quoted(word)));
    }
    const auto cost = base::parse_number<std::uint64_t>(word.substr(1));
    if (!cost || *cost > std::numeric_limits<std::uint64_t>::max() - total) {
        throw Error("cost overflow: the option's cost does not fit in 64 bits");
    }
    return total + *cost;
}

using Warner = std::function<void(std::uint64_t line, std::string_view cause)>;

/// Reads line after line, and goes on past each bad word.
class DlxReader {
public:
    DlxReader(cover::ErrorList& errors, const Warner& warn) : errors_(errors), warn_(warn) {}

    void read_line(std::string_view text, std::uint64_t line) {
        line_ = line;
        split_words(text, words_);
        if (words_.empty() || words_.front().starts_with('|') || starts_comment(words_.front())) return;
        std::exchange(has_items_, true) ? read_option() : read_items();
    }

    [[nodiscard]] bool has_items() const { return has_items_; }

    CoverProblem problem;

private:
    /// An item may have a name such as `//a`, and then that is what the word means.
    [[nodiscard]] bool starts_comment(std::string_view word) const {
        return word.starts_with("//") && !problem.find_item(word.substr(0, word.find(':')));
    }

    /// Returns whether the action went through.
    template <class Action>
    bool attempt(Action action) {
        try {
            action();
            return true;
        } catch (const Error& error) {
            errors_.add(line_, error.what());
            return false;
        }
    }

    void read_items() {
        bool secondary = false;
        for (std::string_view word : words_) {
            if (word == "//") break;
            for (; word.starts_with('|'); word.remove_prefix(1)) {
                if (std::exchange(secondary, true)) errors_.add(line_, "the item line has a second bar");
            }
            if (word.empty() || attempt([&] { declare_item(problem, word, secondary); })) continue;
            // With its name known, the options that use it are not blamed as well.
            std::string_view name = word.substr(word.find_last_of(":|", word.size() - 2) + 1);
            name = name.substr(0, name.find_first_of(":|"));
            if (!name.empty() && !problem.find_item(name))
                secondary ? problem.add_secondary_item(name) : problem.add_item(name);
        }
    }

    void read_option() {
        uses_.clear();
        std::uint64_t cost = 0;
        bool is_sound = true;
        for (const std::string_view word : words_) {
            if (starts_comment(word)) break;
            is_sound &= attempt([&] {
                if (word.starts_with('|')) {
                    cost = add_cost(cost, word);
                } else {
                    uses_.push_back(known_uses_.find(word, problem));
                }
            });
        }
        if (uses_.empty() || !attempt([&] { problem.add_option(uses_, cost); }) || !is_sound) return;
        const auto is_secondary = [&](CoverUse use) { return problem.items()[use.item].secondary; };
        if (warn_ && std::ranges::all_of(uses_, is_secondary))
            warn_(line_, "the option has no primary item, so it is never chosen");
    }

    cover::ErrorList& errors_;
    const Warner& warn_;
    std::uint64_t line_ = 0;
    bool has_items_ = false;
    std::vector<std::string_view> words_;
    std::vector<CoverUse> uses_;
    cover::UseTable known_uses_;
};

std::string written_name(const CoverProblem& problem, CoverIndex item) {
    std::string name = problem.items()[item].name;
    if (!name.empty()) return name;
    name = fmt::format("i{}", item);
    while (problem.find_item(name)) name += '_';
    return name;
}

std::string written_bounds(CoverBounds bounds) {
    if (bounds == CoverBounds{}) return {};
    if (bounds.lower == bounds.upper) return fmt::format("{}|", bounds.upper);
    return fmt::format("{}:{}|", bounds.lower, bounds.upper);
}

}  // namespace

CoverProblem read_dlx(std::string_view text, const std::string& file,
                      const std::function<void(std::uint64_t, std::string_view)>& warn) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    char line_end = text.find('\n') == nowhere ? '\r' : '\n';
    if (const std::size_t nul = text.find('\0'); nul != nowhere) {
        throw InputError(file, 1 + static_cast<std::uint64_t>(std::ranges::count(text.substr(0, nul), line_end)),
                         "there is a NUL byte, so this is not plain text; save it as UTF-8");
    }
    cover::ErrorList errors;
    const std::optional<cover::Translation> translation = cover::translate_to_dlx(text, line_end, errors);
    if (translation) {
        text = translation->text;
        line_end = '\n';
    }

    DlxReader reader(errors, warn);
    // Memory that is never touched costs nothing, and few words are shorter than this with their space.
    constexpr std::size_t bytes_per_use = 4;
    reader.problem.reserve(0, text.size() / bytes_per_use);
    std::uint64_t line = 0;
    for (std::size_t count = 0; !text.empty() && !errors.is_overflowing(); ++count) {
        const std::size_t length = std::min(text.find(line_end), text.size());
        line = translation ? translation->lines[count] : count + 1;
        reader.read_line(text.substr(0, length), line);
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    if (!reader.has_items()) errors.add(std::max<std::uint64_t>(line, 1), "there is no item line");
    errors.throw_if_any(file);
    return std::move(reader.problem);
}

std::string spell_option(const CoverProblem& problem, CoverIndex option) {
    std::string text;
    for (const CoverUse use : problem.uses(option)) {
        text.append(text.empty() ? "" : " ").append(written_name(problem, use.item));
        if (use.colour != 0) text.append(":").append(problem.colour_name(use.colour));
    }
    if (problem.cost(option) != 0) text += fmt::format(" |{}", problem.cost(option));
    return text;
}

std::string write_dlx(const CoverProblem& problem, const std::function<void(std::string_view)>& warn) {
    const auto check = [&](std::string_view kind, const std::string& name, std::size_t most_bytes) {
        if (name.size() <= most_bytes || !warn) return;
        warn(fmt::format("Knuth's programs would refuse the {} {}, which is longer than {}", kind, base::quoted(name),
                         base::counted(most_bytes, "byte")));
    };
    for (CoverIndex item = 0; item < problem.items().size(); ++item) check("name", written_name(problem, item), 8);
    std::unordered_set<CoverIndex> seen{0};
    for (CoverIndex option = 0; option < problem.option_count(); ++option) {
        for (const CoverUse use : problem.uses(option)) {
            if (seen.insert(use.colour).second) check("colour", problem.colour_name(use.colour), 1);
        }
    }
    return write_dlx(problem);
}

std::string write_dlx(const CoverProblem& problem) {
    std::string text;
    std::string secondary;
    for (CoverIndex number = 0; number < problem.items().size(); ++number) {
        const CoverItem& item = problem.items()[number];
        if (item.secondary) {
            // Standing alone, two slashes would start a comment.
            if (item.name == "//" && !secondary.empty())
                throw Error("in DLX text only the first secondary item can be named //");
            secondary.append(item.name == "//" ? "" : " ").append(written_name(problem, number));
        } else {
            const bool is_like_comment = item.name == "//" || (text.empty() && item.name.starts_with("//"));
            const std::string bounds =
                is_like_comment && item.bounds == CoverBounds{} ? "1|" : written_bounds(item.bounds);
            text.append(text.empty() ? "" : " ").append(bounds + written_name(problem, number));
        }
    }
    if (text.empty()) throw Error("DLX text needs at least one primary item");
    if (!secondary.empty()) text.append(" |").append(secondary);
    text += '\n';
    for (CoverIndex option = 0; option < problem.option_count(); ++option) text += spell_option(problem, option) + '\n';
    return text;
}

}  // namespace quadrille
