// The catalogue of techniques, and the grades.

#include "quadrille/technique.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/message.h"
#include "base/number.h"
#include "logic/catalogue.h"
#include "logic/explainer_catalogue.h"
#include "logic/modern/grades.h"
#include "logic/modern/ladder.h"
#include "logic/variant/variant_catalogue.h"
#include "quadrille/error.h"

namespace quadrille {
namespace {

using logic::explainer_catalogue;
using logic::top_of_scale;
using logic::variant_catalogue;

constexpr auto grade_table = std::to_array<GradeInfo>({
    {Grade::easy, "easy", {0}, {12}, "Cross-hatching in boxes"},
    {Grade::medium, "medium", {13}, {23}, "Other singles, and direct steps"},
    {Grade::hard, "hard", {24}, {41}, "Locked candidates, pairs, triples, X-wing, swordfish"},
    {Grade::expert, "expert", {42}, {64}, "Wings, uniqueness, quads, jellyfish"},
    {Grade::master, "master", {65}, {79}, "Chains"},
    {Grade::extreme, "extreme", {80}, top_of_scale, "Forcing chains, up to nested ones"},
});

constexpr std::array<std::string_view, 2> scale_names{"explainer", "modern"};

/// Older names for an open chain that removes one candidate.
constexpr std::array<std::pair<std::string_view, Technique>, 3> other_ids{{
    {"discontinuous-loop", Technique::aic},
    {"grouped-discontinuous-loop", Technique::grouped_aic},
    {"als-discontinuous-loop", Technique::als_aic},
}};

/// Null if the modern scale lacks it, even for variants.
const TechniqueInfo* modern_info(Technique technique) {
    const std::size_t place = logic::variant_place(technique);
    return place < variant_catalogue.size() ? &variant_catalogue[place] : logic::modern::find_info(technique);
}

}  // namespace

std::string_view name_of(Scale scale) { return scale_names.at(static_cast<std::size_t>(scale)); }

Scale parse_scale(std::string_view name) {
    const auto* const found = std::ranges::find(scale_names, name);
    if (found != scale_names.end()) return static_cast<Scale>(found - scale_names.begin());
    throw Error("unknown scale " + base::quoted(name) + "; the scales are " +
                base::listed(scale_names, std::identity()));
}

std::string to_string(Rating rating) {
    std::string text = std::to_string(rating.tenths / 10);
    text += '.';
    text += static_cast<char>('0' + rating.tenths % 10);
    return text;
}

Rating parse_rating(std::string_view text) {
    const std::size_t point = text.find('.');
    std::string_view decimals = point == std::string_view::npos ? "0" : text.substr(point + 1);
    while (decimals.size() > 1 && decimals.back() == '0') decimals.remove_suffix(1);
    const auto whole = base::parse_number<std::uint16_t>(text.substr(0, point));
    const auto tenth = base::parse_number<std::uint8_t>(decimals);
    if (!whole || !tenth || decimals.size() != 1) {
        throw Error(base::quoted(text) + " is not a rating: write it with at most one decimal, as in 4.2");
    }
    return {*whole * 10 + *tenth};
}

std::span<const GradeInfo> grades() { return grade_table; }

std::span<const GradeInfo> grades(Scale scale) { return scale == Scale::modern ? logic::modern::grades() : grades(); }

const GradeInfo& info_of(Grade grade) { return grade_table.at(static_cast<std::size_t>(grade)); }

Grade grade_of(Rating rating) {
    for (const GradeInfo& info : grade_table) {
        if (rating <= info.highest) return info.grade;
    }
    return Grade::extreme;
}

std::string_view name_of(Grade grade) { return info_of(grade).name; }

Grade parse_grade(std::string_view name) {
    for (const GradeInfo& info : grade_table) {
        if (info.name == name) return info.grade;
    }
    throw Error("unknown grade " + base::quoted(name) + "; the grades are " +
                base::listed(grade_table, [](const GradeInfo& info) { return info.name; }));
}

std::span<const TechniqueInfo> techniques() { return explainer_catalogue; }

std::span<const TechniqueInfo> techniques(Scale scale) {
    return scale == Scale::modern ? logic::modern::catalogue() : techniques();
}

std::span<const TechniqueInfo> variant_techniques() { return variant_catalogue; }

const TechniqueInfo& info_of(Technique technique) {
    const auto index = static_cast<std::size_t>(technique);
    if (index < explainer_catalogue.size()) return explainer_catalogue[index];
    if (const TechniqueInfo* const info = modern_info(technique)) return *info;
    throw Error("there is no such technique");
}

const TechniqueInfo& info_of(Technique technique, Scale scale) {
    if (!logic::is_on_scale(technique, scale)) {
        throw Error(fmt::format("{} is not on the {} scale, but on the {} one", name_of(technique), name_of(scale),
                                name_of(scale == Scale::modern ? Scale::explainer : Scale::modern)));
    }
    return scale == Scale::modern ? *modern_info(technique) : info_of(technique);
}

std::string_view name_of(Technique technique) { return info_of(technique).id; }

Technique parse_technique(std::string_view id) {
    for (const std::span list : {techniques(), techniques(Scale::modern), variant_techniques()}) {
        for (const TechniqueInfo& info : list) {
            if (info.id == id) return info.technique;
        }
    }
    for (const auto& [other_id, technique] : other_ids) {
        if (other_id == id) return technique;
    }
    throw Error("unknown technique " + base::quoted(id) + "; `quadrille techniques` lists those of each `scale`");
}

bool logic::is_on_scale(Technique technique, Scale scale) {
    return scale == Scale::modern ? modern_info(technique) != nullptr
                                  : static_cast<std::size_t>(technique) < explainer_catalogue.size();
}

int logic::rank_of(Technique technique, Scale scale) {
    const TechniqueInfo& info = info_of(technique, scale);
    if (is_for_variants(technique)) return static_cast<int>(techniques(scale).size() + variant_place(technique));
    return static_cast<int>(&info - techniques(scale).data());
}

void logic::check_switched_off(std::span<const Technique> switched_off, Scale scale) {
    for (const Technique technique : switched_off) {
        if (scale != Scale::modern) throw Error("techniques can be switched off only on the modern `scale`");
        const std::string_view id = info_of(technique, scale).id;
        if (is_single(technique)) throw Error(fmt::format("{} cannot be switched off: singles fill the cells", id));
    }
}

}  // namespace quadrille
