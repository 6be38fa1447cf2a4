#include "generate/target.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "base/cpu.h"
#include "base/random.h"
#include "generate/setting/pattern.h"
#include "logic/catalogue.h"
#include "quadrille/error.h"
#include "sudoku/validate.h"

namespace quadrille {
namespace generator {
namespace {

std::string size_name(Geometry geometry) { return fmt::format("{0}x{0}", geometry.side()); }

/// Proved for 4x4, 6x6 and 9x9 (the last by McGuire, Tugemann and Civario). Elsewhere, two missing digits could swap.
int fewest_clues_possible(const Target& target) {
    const Geometry geometry = target.geometry;
    if (target.kind) return target.kind->ignores_values() ? geometry.side() - 1 : 0;
    switch (geometry.side()) {
        case 4:
            return 4;
        case 6:
            return 8;
        case 9:
            return 17;
        default:
            return geometry.side() - 1;
    }
}

/// Every 4x4 with one solution falls to cross-hatching.
Rating highest_rating_possible(Geometry geometry) {
    return geometry.side() == 4 ? info_of(Grade::easy).highest : grades().back().highest;
}

/// A pattern of n cells or lines is looked for only where there is room for 2n. Direct claiming takes four lines
/// through one box: with fewer, a hidden single or direct pointing always comes first.
bool has_room_for(Technique technique, Geometry geometry) {
    switch (technique) {
        case Technique::direct_claiming:
            return std::max(geometry.box_rows(), geometry.box_columns()) >= 4;
        case Technique::hidden_triple:
        case Technique::naked_quad:
        case Technique::jellyfish:
        case Technique::finned_jellyfish:
        case Technique::sashimi_jellyfish:
            return geometry.side() >= 8;
        case Technique::hidden_quad:
            return geometry.side() >= 9;
        default:
            return true;
    }
}

bool asks_for_difficulty(const GenerateOptions& options) {
    return options.grade || options.rating || options.max_technique || !options.needs.empty() || options.effort;
}

Scale scale_of(const GenerateOptions& options) { return options.rules.empty() ? options.scale : Scale::modern; }

std::optional<Kind> kind_of(const GenerateOptions& options) {
    if (options.rules.empty()) return std::nullopt;
    const Kind kind(options.geometry, options.rules);
    if (options.naive) throw Error("`naive` is not for variants: their clues are chosen by proving the puzzle unique");
    if (!options.pattern.empty())
        throw Error("`pattern` is not for variants: it changes the digits, and their clues would not follow");
    if (options.practice)
        throw Error("`practice` is not for variants; `needs` alone gives puzzles whose solution uses the technique");
    return kind;
}

void check_run(const GenerateOptions& options) {
    const int side = options.geometry.side();
    if (side > max_generated_side) {
        throw Error(fmt::format("puzzles are generated up to {0}x{0}, not {1}x{1}", max_generated_side, side));
    }
    if (options.seed >= seed_limit) throw Error(fmt::format("a seed is a whole number below {}", seed_limit));
    if (options.shard.number < 1 || options.shard.number > options.shard.count) throw Error("there is no such shard");
    if (options.shard.count > 1 && side < 9) {
        throw Error("runs below 9x9 cannot be sharded: the shards would repeat each other's puzzles");
    }
    if (options.naive && !options.clues) throw Error("naive puzzles need a number of clues");
    if (options.naive && asks_for_difficulty(options)) {
        throw Error("naive puzzles may have several solutions, so they cannot be aimed at a difficulty");
    }
    if (side > max_graded_side && (asks_for_difficulty(options) || options.with_steps)) {
        throw Error(fmt::format("puzzles are graded up to {0}x{0}, not {1}x{1}", max_graded_side, side));
    }
    sudoku::refuse_variant(options.rules.empty() && !options.geometry.is_plain());
    if (options.naive && !options.pattern.empty()) throw Error("naive puzzles cannot be fitted to a pattern");
    if (options.practice && options.needs.size() != 1)
        throw Error("`practice` is for one technique: give it in `needs`");
    if (options.effort && !(options.effort->lowest <= options.effort->highest && options.effort->highest > 0)) {
        throw Error("no puzzle fits: the range of effort is backwards, or ends at 0");
    }
    logic::check_switched_off(options.without, scale_of(options));
    for (const Puzzle& excluded : options.exclude_variants) sudoku::validate_any(excluded);
    for (const Grid& excluded : options.exclude) sudoku::validate(excluded);
    if (options.isa) static_cast<void>(base::choose_isa(options.isa));
}

Range<int> clues_asked(const Target& target, const GenerateOptions& options) {
    const int cells = target.geometry.cell_count();
    if (const auto count = static_cast<int>(options.pattern.size()); count > 0) {
        if (!options.clues || options.clues->contains(count)) return {count, count};
        throw Error(
            fmt::format("no puzzle fits: the pattern has {} cells, and `clues` asks for another number", count));
    }
    if (options.clues) return *options.clues;
    const auto share = [&](int clues_in_81) { return (cells * clues_in_81 + 40) / 81; };
    if (target.kind && target.kind->has(Feature::killer)) {
        // With more digits, too few sums can be made in only one way.
        const bool needs_givens = options.grade == Grade::easy && target.geometry.side() > 9;
        return needs_givens ? Range<int>{share(20), cells} : Range<int>{0, 0};
    }
    // Dug all the way, it would have fewer givens than a hard one.
    if (options.grade == Grade::medium && target.kind && target.kind->ignores_values())
        return {share(target.kind->easy_givens() * 3 / 4), cells};
    if (options.grade != Grade::easy) return {0, cells};
    return target.kind ? Range<int>{share(target.kind->easy_givens()), cells} : Range<int>{share(36), share(42)};
}

void set_clues(Target& target, const GenerateOptions& options) {
    const Range<int> asked = clues_asked(target, options);
    const Range<int> possible{options.naive ? 0 : fewest_clues_possible(target), target.geometry.cell_count()};
    const std::string size = target.kind ? target.kind->name() : size_name(target.geometry);
    if (asked.lowest > possible.highest)
        throw Error(fmt::format("a {} grid has only {} cells", size, possible.highest));
    if (asked.lowest > asked.highest) {
        throw Error(fmt::format("the range of clues {}-{} is backwards", asked.lowest, asked.highest));
    }
    if (asked.highest < possible.lowest) {
        throw Error(fmt::format("no {} puzzle with one solution has fewer than {} clues", size, possible.lowest));
    }
    if (!target.pattern.empty()) check_pattern(target.pattern, target.geometry, target.orbits);
    target.stops = target.orbits.totals_within({std::max(asked.lowest, possible.lowest), asked.highest});
    if (target.stops.empty()) {
        throw Error(
            fmt::format("no {} pattern with {} symmetry has that number of clues", size, name_of(options.symmetry)));
    }
    target.clues = {target.stops.front(), target.stops.back()};
    // An open end is a bound and not a wish, so those ranges mean "as few as allowed".
    if (!options.naive && asked.lowest <= possible.lowest) {
        target.stops = std::vector{0};
    } else if (asked.highest >= possible.highest) {
        target.stops = std::vector{target.clues.lowest};
    }
}

/// The ratings that are left, narrowed by one option after another. Each end remembers what set it, for the message.
class RatingBounds {
public:
    void at_least(Rating rating, const std::string& subject) {
        if (rating <= range_.lowest) return;
        range_.lowest = rating;
        floor_ = fmt::format("{} at least {}", subject, to_string(rating));
        check();
    }

    void at_most(Rating rating, const std::string& subject) {
        if (rating >= range_.highest) return;
        range_.highest = rating;
        ceiling_ = fmt::format("{} at most {}", subject, to_string(rating));
        check();
    }

    [[nodiscard]] Range<Rating> range() const { return range_; }

private:
    void check() const {
        if (range_.lowest > range_.highest) throw Error(fmt::format("no puzzle fits: {}, but {}", floor_, ceiling_));
    }

    Range<Rating> range_{{0}, grades().back().highest};
    std::string floor_ = "the scale starts at 0";
    std::string ceiling_ = "the scale ends at " + to_string(range_.highest);
};

/// A hidden single has only the two ends of its ratings.
bool may_be_rated(const TechniqueInfo& info, Range<Rating> range) {
    if (info.technique == Technique::hidden_single) return range.contains(info.lowest) || range.contains(info.highest);
    return info.lowest <= range.highest && range.lowest <= info.highest;
}

/// Whether some step is rated within the range. The scale has gaps, as from 1.3 to 1.4.
bool holds_a_rating(Range<Rating> range, const GenerateOptions& options) {
    const logic::TechniqueSet switched_off(options.without);
    return std::ranges::any_of(techniques(options.scale), [&](const TechniqueInfo& info) {
        return has_room_for(info.technique, options.geometry) && !switched_off.contains(info.technique) &&
               may_be_rated(info, range);
    });
}

void bound_by_techniques(RatingBounds& bounds, const GenerateOptions& options) {
    const auto rank = [&](Technique technique) { return logic::rank_of(technique, options.scale); };
    if (options.max_technique) {
        const std::span allowed = techniques(options.scale).first(rank(*options.max_technique) + 1);
        bounds.at_most(std::ranges::max(allowed, {}, &TechniqueInfo::highest).highest,
                       fmt::format("techniques up to {} are rated", name_of(*options.max_technique)));
    }
    for (const Technique needed : options.needs) {
        if (logic::TechniqueSet(options.without).contains(needed)) {
            throw Error(fmt::format("no puzzle fits: {} is needed, but it is switched off", name_of(needed)));
        }
        if (options.max_technique && rank(needed) > rank(*options.max_technique)) {
            throw Error(fmt::format("no puzzle fits: {} is needed, but it comes after {}", name_of(needed),
                                    name_of(*options.max_technique)));
        }
        if (!has_room_for(needed, options.geometry)) {
            throw Error(fmt::format("no {} puzzle needs {}: its boxes are too small", size_name(options.geometry),
                                    name_of(needed)));
        }
        bounds.at_least(info_of(needed, options.scale).lowest, fmt::format("{} is rated", name_of(needed)));
    }
}

std::string range_name(Range<Rating> range) {
    return to_string(range.lowest) + (range.lowest == range.highest ? "" : " to " + to_string(range.highest));
}

void refuse_variant_techniques(const GenerateOptions& options) {
    std::vector<Technique> named = options.needs;
    if (options.max_technique) named.push_back(*options.max_technique);
    const auto found = std::ranges::find_if(named, logic::is_for_variants);
    if (found != named.end()) throw Error(fmt::format("{} is a technique of variants: give `rules`", name_of(*found)));
}

/// Empty if a puzzle of the kind may need the technique.
std::string_view why_unused(Technique technique, const Kind& kind, const GenerateOptions& options) {
    if (logic::assumes_uniqueness(technique)) return "variants are solved without assuming uniqueness";
    if (technique == Technique::cell_forcing_chain || technique == Technique::region_forcing_chain)
        return "the forcing chains of variants are all dynamic";
    if (!kind.can_use(technique)) {
        return technique == Technique::naked_single ? "in a cage that step is a clue-single"
                                                    : "it works on clues that this kind lacks";
    }
    if (!has_room_for(technique, kind.frame())) return "the grid is too small";
    return logic::TechniqueSet(options.without).contains(technique) ? "it is switched off" : "";
}

/// A variant's grade follows from its rating alone, and its techniques are tried in the order of their ratings.
Range<Rating> variant_ratings_asked(const Kind& kind, const GenerateOptions& options) {
    RatingBounds bounds;
    const auto narrow = [&](Rating lowest, Rating highest, const std::string& subject) {
        bounds.at_least(lowest, subject);
        bounds.at_most(highest, subject);
    };
    if (options.rating) narrow(options.rating->lowest, options.rating->highest, "the rating asked for is");
    if (options.grade) {
        const GradeInfo& info = grades(Scale::modern)[static_cast<std::size_t>(*options.grade)];
        narrow(info.lowest, info.highest, fmt::format("{} puzzles are rated", info.name));
    }
    if (options.max_technique) {
        bounds.at_most(info_of(*options.max_technique, Scale::modern).highest,
                       fmt::format("techniques up to {} are rated", name_of(*options.max_technique)));
    }
    for (const Technique needed : options.needs) {
        if (const std::string_view cause = why_unused(needed, kind, options); !cause.empty())
            throw Error(fmt::format("no {} puzzle needs {}: {}", kind.name(), name_of(needed), cause));
        bounds.at_least(info_of(needed, Scale::modern).lowest, fmt::format("{} is rated", name_of(needed)));
    }
    const Range<Rating> range = bounds.range();
    const auto is_within = [&](const TechniqueInfo& info) {
        return why_unused(info.technique, kind, options).empty() && may_be_rated(info, range);
    };
    if (std::ranges::none_of(techniques(Scale::modern), is_within) &&
        std::ranges::none_of(variant_techniques(), is_within))
        throw Error(fmt::format("no step of a {} puzzle is rated {}", kind.name(), range_name(range)));
    return range;
}

Range<Rating> ratings_asked(const GenerateOptions& options) {
    refuse_variant_techniques(options);
    RatingBounds bounds;
    bounds.at_most(highest_rating_possible(options.geometry), size_name(options.geometry) + " puzzles are rated");
    if (options.rating) {
        const auto [lowest, highest] = *options.rating;
        bounds.at_least(lowest, "the rating asked for is");
        bounds.at_most(highest, "the rating asked for is");
    }
    if (options.grade) {
        const auto index = static_cast<std::size_t>(*options.grade);
        const GradeInfo& info = grades(options.scale)[index];
        // Much work raises a modern puzzle from the grade below, but no 4x4 has that much.
        const bool may_be_raised = options.scale == Scale::modern && index > 0 && options.geometry.side() > 4;
        bounds.at_least(grades(options.scale)[may_be_raised ? index - 1 : index].lowest,
                        fmt::format("{} puzzles are rated", info.name));
        bounds.at_most(info.highest, fmt::format("{} puzzles are rated", info.name));
    }
    bound_by_techniques(bounds, options);
    const Range<Rating> range = bounds.range();
    if (constexpr Rating record{119}; options.geometry.side() <= 9 && range.lowest > record) {
        throw Error(fmt::format("no puzzle is known to be rated above {}", to_string(record)));
    }
    if (!holds_a_rating(range, options)) {
        throw Error(fmt::format("no step of a {} puzzle is rated {}", size_name(options.geometry), range_name(range)));
    }
    return range;
}

}  // namespace

Target::Target(const GenerateOptions& options)
    : kind(kind_of(options)),
      geometry(kind ? kind->frame() : options.geometry),
      symmetry(options.symmetry),
      orbits(geometry, symmetry),
      is_naive(options.naive),
      pattern(options.pattern),
      scale(scale_of(options)),
      without(options.without),
      is_graded(asks_for_difficulty(options)),
      needs(options.needs),
      max_technique(kind ? std::nullopt : options.max_technique),
      grade(scale == Scale::modern && !kind ? options.grade : std::nullopt),
      effort(options.effort),
      is_practice(options.practice) {
    check_run(options);
    set_clues(*this, options);
    if (is_graded) rating = kind ? variant_ratings_asked(*kind, options) : ratings_asked(options);
    if (kind) check_fillable(*kind);
    // The last step of every puzzle is one, so it tells a near miss from a far one no better than being solved does.
    if (!is_practice) std::erase(needs, Technique::full_house);
    std::ranges::sort(pattern);
    std::ranges::sort(needs);
    needs.erase(std::unique(needs.begin(), needs.end()), needs.end());
}

std::uint64_t Target::fingerprint() const {
    std::uint64_t hash = 0;
    const auto add = [&](int value) { hash = base::mix(hash + value + 1); };
    for (const int value :
         {static_cast<int>(symmetry), clues.lowest, clues.highest, rating.lowest.tenths, rating.highest.tenths}) {
        add(value);
    }
    // By name, so that a longer catalogue leaves old seeds alone.
    for (const Technique technique : needs) std::ranges::for_each(name_of(technique), add);
    // The same goes for each of these, where it is not used.
    if (scale == Scale::modern && is_graded) add(grade ? static_cast<int>(*grade) + 1 : 0);
    if (effort) add(static_cast<int>(std::fmin(effort->lowest, 1e6) * 10));
    std::ranges::for_each(pattern, add);
    if (kind) add(kind->features());
    return hash;
}

}  // namespace generator

std::vector<Grade> reachable_grades(Geometry geometry) {
    std::vector<Grade> reachable;
    if (geometry.side() > max_graded_side) return reachable;
    for (const GradeInfo& info : grades()) {
        if (info.lowest <= generator::highest_rating_possible(geometry)) reachable.push_back(info.grade);
    }
    return reachable;
}

std::vector<Grade> reachable_variant_grades(Geometry geometry, const std::vector<std::string>& rules) {
    if (rules.empty()) return reachable_grades(geometry);
    const generator::Kind kind(geometry, rules);
    check_fillable(kind);
    return kind.usual_grades();
}

void check_options(const GenerateOptions& options) { static_cast<void>(generator::Target(options)); }

}  // namespace quadrille
