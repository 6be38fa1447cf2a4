// Building a CoverProblem, and refusing what is not one.
#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "base/message.h"
#include "quadrille/cover.h"
#include "quadrille/error.h"

namespace quadrille {
namespace {

/// Items and their uses are numbered together in 31 bits.
constexpr std::size_t most_entries = std::size_t{1} << 30;
constexpr std::string_view white_space = " \t\n\v\f\r";

bool holds_any(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}

std::string describe(const CoverItem& item, CoverIndex number) {
    return item.name.empty() ? std::to_string(number) : base::quoted(item.name);
}

template <class Words>
std::vector<CoverUse> parse_uses(CoverProblem& problem, const Words& words) {
    std::vector<CoverUse> uses;
    uses.reserve(words.size());
    for (const std::string_view word : words) uses.push_back(problem.parse_use(word));
    return uses;
}

}  // namespace

CoverIndex CoverProblem::add_item(std::string_view name, CoverBounds bounds) {
    if (bounds.upper == 0) throw Error(fmt::format("item {} has an upper bound of 0", base::quoted(name)));
    if (bounds.lower > bounds.upper) {
        throw Error(fmt::format("item {} has its lower bound above its upper bound", base::quoted(name)));
    }
    return add({.name = std::string(name), .secondary = false, .bounds = bounds});
}

CoverIndex CoverProblem::add_secondary_item(std::string_view name) {
    return add({.name = std::string(name), .secondary = true, .bounds = {.lower = 0, .upper = 1}});
}

CoverIndex CoverProblem::add(CoverItem item) {
    if (holds_any(item.name, white_space) || holds_any(item.name, ":|")) {
        throw Error(fmt::format("the item name {} may not hold white space, ':' or '|'", base::quoted(item.name)));
    }
    if (items_.size() + 1 >= most_entries) throw Error("there are too many items: the limit is 2^30");
    const auto number = static_cast<CoverIndex>(items_.size());
    if (!item.name.empty() && !item_numbers_.try_emplace(item.name, number).second) {
        throw Error(fmt::format("item {} is declared twice", base::quoted(item.name)));
    }
    items_.push_back(std::move(item));
    last_check_.push_back(0);
    return number;
}

CoverIndex CoverProblem::colour(std::string_view name) {
    if (name.empty()) throw Error("a colour may not be empty");
    // Knuth's colours are any one byte. In a longer one, a bar is a cost that has lost its space.
    if (holds_any(name, white_space) || (name.size() > 1 && holds_any(name, "|"))) {
        throw Error(fmt::format("the colour {} may not hold white space or '|'", base::quoted(name)));
    }
    const auto [place, is_new] = colour_numbers_.try_emplace(std::string(name), colours_.size() + 1);
    if (is_new) colours_.emplace_back(name);
    return place->second;
}

CoverUse CoverProblem::parse_use(std::string_view word) {
    const std::size_t colon = word.find(':');
    const std::string_view name = word.substr(0, colon);
    const std::optional<CoverIndex> item = find_item(name);
    if (!item) throw Error(fmt::format("item {} is not declared", base::quoted(name)));
    if (colon == std::string_view::npos) return {.item = *item};
    if (colon + 1 == word.size()) throw Error(fmt::format("the colour of item {} is empty", base::quoted(name)));
    return {.item = *item, .colour = colour(word.substr(colon + 1))};
}

void CoverProblem::check(std::span<const CoverUse> uses) {
    if (uses.empty()) throw Error("an option needs at least one item");
    if (uses_.size() + uses.size() >= most_entries) throw Error("the options are too large: the limit is 2^30 entries");
    ++checks_;
    for (const CoverUse use : uses) {
        if (use.item >= items_.size()) throw Error(fmt::format("item {} is not declared", use.item));
        if (use.colour > colours_.size()) throw Error(fmt::format("colour {} is not declared", use.colour));
        const CoverItem& item = items_[use.item];
        if (use.colour != 0 && !item.secondary) {
            throw Error(fmt::format("item {} is primary, so it cannot have a colour", describe(item, use.item)));
        }
        if (std::exchange(last_check_[use.item], checks_) == checks_) {
            throw Error(fmt::format("item {} appears twice in one option", describe(item, use.item)));
        }
    }
}

CoverIndex CoverProblem::add_option(std::span<const CoverUse> uses, std::uint64_t cost) {
    check(uses);
    if (uses_.size() + uses.size() <= uses_.capacity()) {
        for (const CoverUse use : uses) uses_.push_back(use);
    } else {
        // The uses may be those of another option, which growing would move.
        const std::vector<CoverUse> copy(uses.begin(), uses.end());
        uses_.insert(uses_.end(), copy.begin(), copy.end());
    }
    ends_.push_back(static_cast<CoverIndex>(uses_.size()));
    costs_.push_back(cost);
    return option_count() - 1;
}

CoverIndex CoverProblem::add_option(std::span<const std::string> words, std::uint64_t cost) {
    return add_option(parse_uses(*this, words), cost);
}

CoverIndex CoverProblem::add_option(std::initializer_list<std::string_view> words, std::uint64_t cost) {
    return add_option(parse_uses(*this, words), cost);
}

void CoverProblem::reserve(std::size_t options, std::size_t uses) {
    ends_.reserve(std::min(options, most_entries));
    costs_.reserve(std::min(options, most_entries));
    uses_.reserve(std::min(uses, most_entries));
}

std::optional<CoverIndex> CoverProblem::find_item(std::string_view name) const {
    const auto place = item_numbers_.find(std::string(name));
    return place == item_numbers_.end() ? std::nullopt : std::optional(place->second);
}

std::span<const CoverUse> CoverProblem::uses(CoverIndex option) const {
    const CoverIndex end = ends_.at(option);
    return std::span(uses_).first(end).subspan(option == 0 ? 0 : ends_[option - 1]);
}

std::uint64_t CoverProblem::total_cost(std::span<const CoverIndex> options) const {
    std::uint64_t total = 0;
    for (const CoverIndex option : options) {
        if (cost(option) > std::numeric_limits<std::uint64_t>::max() - total) {
            throw Error("cost overflow: a solution's total cost does not fit in 64 bits");
        }
        total += cost(option);
    }
    return total;
}

}  // namespace quadrille
