#include "cover/text/error_list.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "base/message.h"
#include "quadrille/error.h"

namespace quadrille::cover {
namespace {

constexpr std::uint64_t most_lines_listed = 10;

}  // namespace

void ErrorList::add(std::uint64_t line, const std::string& cause) {
    if (is_overflowing()) return;
    Places& places = errors_.try_emplace(cause, Places{count_++, line, line}).first->second;
    if (std::exchange(places.last_line, line) == line || ++places.more_lines > most_lines_listed) return;
    places.listed += fmt::format("{}{}", places.listed.empty() ? "" : ", ", line);
}

void ErrorList::throw_if_any(const std::string& file) const {
    if (errors_.empty()) return;
    std::vector<std::tuple<std::uint64_t, std::uint64_t, std::string>> sorted;
    for (const auto& [cause, places] : errors_) {
        std::string text = cause;
        if (places.more_lines > 0) {
            const std::uint64_t unlisted = places.more_lines - std::min(places.more_lines, most_lines_listed);
            text += fmt::format(" (also at line{} {}{})", places.more_lines > 1 ? "s" : "", places.listed,
                                unlisted > 0 ? " and " + base::with_commas(unlisted) + " more" : "");
        }
        sorted.emplace_back(places.first_line, places.order, std::move(text));
    }
    std::ranges::sort(sorted);
    std::string all;
    for (const auto& [line, order, text] : sorted) {
        all += all.empty() ? text : '\n' + base::located(file, line, text);
    }
    if (is_overflowing()) all += "\nthere are too many errors, so the rest was not read";
    throw InputError(file, std::get<0>(sorted.front()), all);
}

}  // namespace quadrille::cover
