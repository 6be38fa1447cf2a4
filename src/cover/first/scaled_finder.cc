// Give every live option a share, and scale the shares of each item's options in turn until they nearly add up to what
// the item needs (iterative proportional fitting). An option's share is then a guess at the chance that a solution has
// it, which takes in the whole problem. That is slow for each node, but it seldom guesses wrong on crew schedules and
// Latin squares. Colours are left to the board.
#include <algorithm>
#include <cmath>

#include "cover/first/restarting_search.h"

namespace quadrille::cover {
namespace {

// These constants are fitted, on quasigroups with holes and on crew schedules.
constexpr std::uint64_t scaled_failures_per_run = 20;
constexpr int sweeps_at_root = 8;
constexpr double score_noise = 0.1;
constexpr double weight_of_failure = 0.02;
/// Times the square of an option's mean size: the needy items for each choice that is made from one fitting.
constexpr double items_per_choice_factor = 10;

class ScaledFinder final : public RestartingSearch {
public:
    ScaledFinder(const Matrix& matrix, std::uint64_t seed)
        : RestartingSearch(matrix, scaled_failures_per_run, seed),
          shares_(matrix.option_count()),
          scales_(matrix.item_count(), 1),
          weights_(matrix.primary_count(), 1),
          options_(matrix.use_count() + 1) {}

private:
    /// An item that has live options, and where those are in `options_`.
    struct OpenItem {
        Index item;
        Index begin;
        Index end;
    };

    Index choose() override {
        while (!favourites_.empty() && !board_.is_live(favourites_.back().second)) favourites_.pop_back();
        if (favourites_.empty()) {
            fit_all();
            rank_favourites();
        }
        return favourites_.back().second;
    }

    void fit_all() {
        list_open_items();
        for (const OpenItem open : open_items_) {
            for (const Index option : options_of(open)) shares_[option] *= scales_[open.item];
        }
        // Below the root, the scales of the last node are nearly right already.
        const int sweeps = is_at_root() ? sweeps_at_root : sweeps_;
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            for (const OpenItem open : open_items_) fit(open);
        }
        choosing_work_ +=
            (sweeps + 3) * (4.0 * open_items_.back().end + 50.0 * static_cast<double>(open_items_.size()));
    }

    void list_open_items() {
        const Matrix& matrix = board_.matrix();
        open_items_.clear();
        Index end = 0;
        for (Index item = 0; item < matrix.item_count(); ++item) {
            if (board_.live_options(item) == 0) continue;
            const Index begin = end;
            for (const Member member : matrix.members(item)) {
                options_[end] = member.option;
                end += board_.is_live(member.option) && member.colour == 0 ? 1 : 0;
            }
            if (end > begin) open_items_.push_back({item, begin, end});
            choosing_work_ += 3 * static_cast<double>(matrix.members(item).size());
        }
        for (const Index option : std::span(options_).first(end)) shares_[option] = 1;
        choosing_work_ += 3.0 * matrix.item_count();
    }

    void fit(OpenItem open) {
        // Scales stay within these, so that shares seldom overflow or vanish.
        constexpr double least_scale = 1e-12;
        constexpr double most_scale = 1e12;
        const double total = total_share(open);
        double& scale = scales_[open.item];
        const double need = board_.need(open.item);
        const double room = board_.room(open.item);
        const double wanted = need == room ? need : std::clamp(total / scale, need, room);
        const double unlimited = scale * wanted / total;
        const double next = unlimited > least_scale ? std::min(unlimited, most_scale) : least_scale;
        const double factor = next / scale;
        for (const Index option : options_of(open)) shares_[option] *= factor;
        scale = next;
    }

    /// Keeps the options that most dominate their items, the best last. A few choices can be made from one fitting.
    void rank_favourites() {
        // The larger the options, the more each choice upsets the fitting.
        const double size = board_.matrix().use_count() / static_cast<double>(board_.matrix().option_count());
        const auto items_per_choice = static_cast<std::size_t>(1 + items_per_choice_factor * size * size);
        for (const OpenItem open : open_items_) {
            if (board_.need(open.item) == 0) continue;
            const Index likeliest =
                std::ranges::max(options_of(open), {}, [&](Index option) { return shares_[option]; });
            const double dominance = shares_[likeliest] / total_share(open);
            const double score = dominance * weights_[open.item] * (1 + score_noise * random_fraction());
            favourites_.emplace_back(std::isnan(score) ? 0 : score, likeliest);
        }
        const auto kept = favourites_.end() - static_cast<std::ptrdiff_t>(1 + favourites_.size() / items_per_choice);
        std::ranges::nth_element(favourites_, kept);
        favourites_.erase(favourites_.begin(), kept);
        std::ranges::sort(favourites_);
    }

    void learn_from_failure(Index item) override {
        weights_[item] += weight_of_failure;
        favourites_.clear();
    }

    void restart() override {
        favourites_.clear();
        std::ranges::fill(scales_, 1);
        // One sweep is best on some problems, and two on others.
        sweeps_ = 3 - sweeps_;
    }

    [[nodiscard]] std::span<const Index> options_of(OpenItem open) const {
        return {options_.data() + open.begin, options_.data() + open.end};
    }
    /// Never 0.
    [[nodiscard]] double total_share(OpenItem open) const {
        double total = 1e-300;
        for (const Index option : options_of(open)) total += shares_[option];
        return total;
    }

    std::vector<double> shares_;
    std::vector<double> scales_;
    /// Items that have failed are settled a little sooner.
    std::vector<double> weights_;
    std::vector<std::pair<double, Index>> favourites_;
    int sweeps_ = 1;
    std::vector<OpenItem> open_items_;
    std::vector<Index> options_;
};

}  // namespace

std::unique_ptr<Finder> make_scaled_finder(const Matrix& matrix, std::uint64_t seed) {
    return std::make_unique<ScaledFinder>(matrix, seed);
}

}  // namespace quadrille::cover
