// The released names of exact cover.
#include "pin.h"
#include "quadrille/cover.h"

namespace quadrille::surface {

void pin_cover_h() {
    static_assert(std::is_same_v<CoverIndex, std::uint32_t>);
    pin<std::uint32_t>(&CoverBounds::lower);
    pin<std::uint32_t>(&CoverBounds::upper);
    pin<std::string>(&CoverItem::name);
    pin<bool>(&CoverItem::secondary);
    pin<CoverBounds>(&CoverItem::bounds);
    pin<CoverIndex>(&CoverUse::item);
    pin<CoverIndex>(&CoverUse::colour);
    pin<CoverIndex(std::string_view, CoverBounds)>(&CoverProblem::add_item);
    pin<CoverIndex(std::string_view)>(&CoverProblem::add_secondary_item);
    pin<CoverIndex(std::string_view)>(&CoverProblem::colour);
    pin<CoverIndex(std::span<const CoverUse>, std::uint64_t)>(&CoverProblem::add_option);
    pin<CoverIndex(std::span<const std::string>, std::uint64_t)>(&CoverProblem::add_option);
    pin<CoverIndex(std::initializer_list<std::string_view>, std::uint64_t)>(&CoverProblem::add_option);
    pin<CoverUse(std::string_view)>(&CoverProblem::parse_use);
    pin<std::span<const CoverItem>() const>(&CoverProblem::items);
    pin<std::optional<CoverIndex>(std::string_view) const>(&CoverProblem::find_item);
    pin<const std::string&(CoverIndex) const>(&CoverProblem::colour_name);
    pin<CoverIndex() const>(&CoverProblem::option_count);
    pin<std::span<const CoverUse>(CoverIndex) const>(&CoverProblem::uses);
    pin<std::uint64_t(CoverIndex) const>(&CoverProblem::cost);
    pin<std::uint64_t(std::span<const CoverIndex>) const>(&CoverProblem::total_cost);
    pin<CoverProblem(std::string_view, const std::string&,
                     const std::function<void(std::uint64_t, std::string_view)>&)>(&read_dlx);
    pin<std::string(const CoverProblem&)>(&write_dlx);
    pin<std::string(const CoverProblem&, CoverIndex)>(&spell_option);
    pin<std::string_view>(&CoverStrategyInfo::name);
    pin<std::string_view>(&CoverStrategyInfo::summary);
    pin<std::vector<CoverStrategyInfo>()>(&cover_strategies);
    pin<double>(&CoverProgress::explored);
    pin<std::uint64_t>(&CoverProgress::nodes);
    pin<std::uint64_t>(&CoverProgress::solutions);
    pin<std::string>(&CoverSettings::strategy);
    pin<std::optional<std::uint64_t>>(&CoverSettings::limit);
    pin<int>(&CoverSettings::threads);
    pin<Shard>(&CoverSettings::shard);
    pin<bool>(&CoverSettings::memo);
    pin<std::size_t>(&CoverSettings::memory);
    pin<std::optional<Isa>>(&CoverSettings::isa);
    pin<Budget>(&CoverSettings::budget);
    pin<std::function<void(const CoverProgress&)>>(&CoverSettings::progress);
    static_assert(in_order({CoverEnding::exhausted, CoverEnding::enough, CoverEnding::timeout}));
    pin<std::string>(&CoverStats::strategy);
    pin<std::uint64_t>(&CoverStats::nodes);
    pin<std::uint64_t>(&CoverStats::updates);
    pin<std::uint64_t>(&CoverStats::guesses);
    pin<std::uint64_t>(&CoverStats::memo_hits);
    pin<double>(&CoverStats::seconds);
    pin<CoverEnding>(&CoverResult::ending);
    pin<std::uint64_t>(&CoverResult::count);
    pin<std::string>(&CoverResult::exact_count);
    pin<CoverStats>(&CoverResult::stats);
    pin<std::vector<CoverIndex>>(&CoverSolution::options);
    pin<std::uint64_t>(&CoverSolution::cost);
    pin<CoverEnding>(&CheapestCover::ending);
    pin<std::optional<CoverSolution>>(&CheapestCover::solution);
    pin<CoverStats>(&CheapestCover::stats);
    pin<CoverEnding>(&CoverEstimate::ending);
    pin<std::uint64_t>(&CoverEstimate::probes);
    pin<long double>(&CoverEstimate::nodes);
    pin<long double>(&CoverEstimate::solutions);
    pin<long double>(&CoverEstimate::nodes_error);
    pin<long double>(&CoverEstimate::solutions_error);
    pin<CoverStats>(&CoverEstimate::stats);
    static_assert(std::is_same_v<CoverVisitor, std::function<bool(std::span<const CoverIndex>)>>);
    pin<CoverResult(const CoverProblem&, const CoverVisitor&, const CoverSettings&)>(&visit_covers);
    pin<CoverResult(const CoverProblem&, const CoverSettings&)>(&count_covers);
    pin<CheapestCover(const CoverProblem&, const CoverSettings&)>(&cheapest_cover);
    pin<CoverEstimate(const CoverProblem&, std::uint64_t, std::uint64_t, const CoverSettings&)>(&estimate_covers);
}

}  // namespace quadrille::surface
