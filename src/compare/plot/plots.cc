#include "compare/plot/plots.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/message.h"
#include "compare/plot/drawing.h"
#include "compare/plot/line_chart.h"
#include "compare/report/number_format.h"
#include "compare/report/tables.h"
#include "compare/stats/ranking.h"

namespace quadrille::compare {
namespace {

/// Turns `1.00k` into `1k`, and `10.0 ms` into `10 ms`.
std::string without_idle_zeros(std::string text) {
    const std::size_t point = text.find('.');
    if (point == std::string::npos) return text;
    const std::size_t end = std::min(text.find_first_not_of("0123456789", point + 1), text.size());
    const std::size_t last = text.find_last_not_of('0', end - 1);
    const std::size_t cut = last == point ? point : last + 1;
    return text.erase(cut, end - cut);
}

std::string amount_label(double amount) { return without_idle_zeros(amount_text(amount)); }
std::string time_label(double seconds) { return without_idle_zeros(time_text(seconds)); }
std::string whole_label(double value) { return value == static_cast<int>(value) ? amount_label(value) : ""; }
std::string factor_label(double factor) { return amount_label(factor) + "x"; }

// The rows of the throughput plot, and the ends of its axis.
constexpr double row_height = 34;
constexpr double axis_left = 140;
constexpr double axis_right = Drawing::width - 180;

double x_of(const Axis& axis, double rate) { return axis_left + (axis_right - axis_left) * axis.share(rate); }

void paint_race(Drawing& drawing, const Results& results, const Race& race, const Axis& axis, double middle) {
    drawing.text({Drawing::margin, middle}, shortened(race.corpus, 15), Anchor::start, Face::bold);
    // A mark that would hide the one before it steps up or down.
    constexpr std::array<double, 3> lifts{0, -10, 10};
    std::array<double, 3> last_x{};
    last_x.fill(2 * Drawing::width);
    std::vector<RankedEntry> order = ranking(race, results.threads);
    if (!order.empty() && order.front().rank == 0) std::ranges::stable_partition(order, &RankedEntry::rank);
    if (!order.empty() && order.front().rank != 0) {
        const RankedEntry& first = order.front();
        drawing.text({Drawing::width - Drawing::margin, middle},
                     fmt::format("{}{} {}", shortened(first.entry->contestant, 14), first.tied ? "*" : "",
                                 amount_text(first.rate.median)),
                     Anchor::end);
    }
    std::ranges::stable_sort(order, std::greater{}, [](const RankedEntry& ranked) { return ranked.rate.median; });
    for (const RankedEntry& ranked : order) {
        if (ranked.entry->rates.empty()) break;
        const std::string& name = ranked.entry->contestant;
        const std::string rate = amount_text(ranked.rate.median);
        const double x = x_of(axis, ranked.rate.median);
        auto* level = std::ranges::find_if(last_x, [&](double last) { return last - x > 11; });
        if (level == last_x.end()) level = std::ranges::max_element(last_x);
        *level = x;
        const double y = middle + lifts.at(level - last_x.begin());
        const Pen pen = series_for(name, results.contestants()).pen;
        const Point low{x_of(axis, ranked.rate.lower_quartile), y};
        drawing.line(std::array{low, Point{x_of(axis, ranked.rate.upper_quartile), y}}, {.colour = pen.colour});
        drawing.marker({x, y}, pen, fmt::format("{} on {}: {} a second", name, race.corpus, rate));
        if (ranked.rank == 0)
            drawing.text({x, y - 11}, share_text(ranked.entry->accuracy()) + " right", Anchor::middle, Face::faint);
    }
}

/// The part of the throughput plot for one kind of problem. Returns where it ends.
double paint_throughput(Drawing& drawing, const Results& results, Kind kind, double top) {
    std::vector<const Race*> races;
    std::vector<double> rates;
    for (const Race& race : results.races) {
        if (race.kind != kind) continue;
        races.push_back(&race);
        for (const RankedEntry& ranked : ranking(race, results.threads)) {
            if (!ranked.entry->rates.empty())
                rates.insert(rates.end(), {ranked.rate.lower_quartile, ranked.rate.upper_quartile});
        }
    }
    if (races.empty()) return top;
    drawing.text({Drawing::margin, top + 24}, speed_table(results, kind).title, Anchor::start, Face::heading);
    std::vector<Series> all;
    for (const std::string& name : results.contestants(kind)) all.push_back(series_for(name, results.contestants()));
    top = drawing.legend(top + 40, all, false) + 10;

    const auto top_of = [&](std::size_t row) { return top + row_height * static_cast<double>(row); };
    const double bottom = top_of(races.size());
    for (std::size_t row = 0; row < races.size(); row += 2) drawing.stripe(top_of(row), row_height);
    const Axis axis = Axis::logarithmic(rates, 12, amount_label);
    for (const Tick& tick : axis.ticks()) {
        const double x = x_of(axis, tick.value);
        drawing.rule({x, top}, {x, bottom});
        drawing.text({x, bottom + 13}, tick.label, Anchor::middle, Face::faint);
    }
    const std::string unit = kind == Kind::cover ? "searches" : "puzzles";
    drawing.text({(axis_left + axis_right) / 2, bottom + 32}, unit + " a second (logarithmic; right is faster)",
                 Anchor::middle, Face::faint);
    const bool has_programs = std::ranges::any_of(
        races.front()->entries, [](const Entry& entry) { return entry.is_program && entry.is_ranked(); });
    drawing.text({Drawing::width - Drawing::margin, bottom + 13}, has_programs ? "fastest program" : "fastest",
                 Anchor::end, Face::faint);
    for (std::size_t row = 0; row < races.size(); ++row) {
        paint_race(drawing, results, *races[row], axis, top_of(row) + row_height / 2);
    }
    return bottom + 40;
}

/// Fewer timings than this are left out of the plots.
constexpr std::uint64_t fewest_plotted = 3;

std::vector<Point> solved_curve(const Profile& profile) {
    std::vector<Point> points;
    const std::vector<double>& times = profile.quantile_seconds;
    if (times.size() < 2 || profile.tried < std::max(profile.solved, fewest_plotted)) return points;
    const double solved = static_cast<double>(profile.solved) / static_cast<double>(profile.tried);
    for (std::size_t step = 0; step < times.size(); ++step) {
        points.push_back({times[step], solved * static_cast<double>(step) / static_cast<double>(times.size() - 1)});
    }
    return points;
}

/// Empty unless the contestant is ranked at several thread counts.
std::vector<Point> speed_ups(const Race& race, const std::string& contestant, int fewest_threads) {
    std::vector<Point> points;
    const Entry* const start = race.find(contestant, fewest_threads);
    if (start == nullptr || start->rates.empty()) return points;
    for (const Entry& entry : race.entries) {
        if (entry.contestant != contestant || entry.rates.empty()) continue;
        const std::optional<Ratio> gain = paired_ratio(entry.rates, start->rates);
        if (gain) points.push_back({static_cast<double>(entry.threads), gain->value});
    }
    if (points.size() < 2) points.clear();
    return points;
}

}  // namespace

std::string throughput_plot(const Results& results) {
    std::string source = fmt::format("Quadrille {} on {}.", results.version, results.machine.cpu);
    if (!results.programs.empty()) {
        const auto name_in = [](const Program& program) { return program.contestant; };
        source += fmt::format(" Timed as whole programs, with input and output: {}.",
                              base::listed(results.programs, name_in));
    }
    Drawing drawing;
    double bottom = 0;
    for (const Kind kind : {Kind::sudoku, Kind::cover}) bottom = paint_throughput(drawing, results, kind, bottom);
    drawing.text({Drawing::margin, bottom + 16},
                 "Medians, with lines between the quartiles. * ties with another. One that gave up or was dropped "
                 "has no mark.",
                 Anchor::start, Face::faint);
    drawing.text({Drawing::margin, bottom + 34}, shortened(source, 130), Anchor::start, Face::faint);
    return drawing.finish("Throughput by corpus", bottom + 54);
}

std::string solved_plot(const Results& results) {
    LineChart chart{.title = "Share solved within a given time, one at a time (left is faster)",
                    .x = {"time for one puzzle", Axis::logarithmic, time_label},
                    .y = {"share solved", Axis::linear, share_text},
                    .marks_every_point = false};
    // The orders of one exact-cover problem differ little, so those are shown only if there is nothing else.
    const Kind kind = results.contestants(Kind::sudoku).empty() ? Kind::cover : Kind::sudoku;
    for (const Race& race : results.races) {
        if (race.kind != kind) continue;
        Panel& panel = chart.panels.emplace_back(Panel{race.corpus});
        for (const Entry& entry : race.entries) {
            if (!entry.profile) continue;
            panel.series.emplace_back(series_for(entry.contestant, results.contestants())).points =
                solved_curve(*entry.profile);
        }
    }
    return draw(std::move(chart));
}

std::string rating_plot(const Results& results) {
    Panel panel;
    for (const std::string& contestant : results.contestants(Kind::sudoku)) {
        Series& series = panel.series.emplace_back(series_for(contestant, results.contestants()));
        for (const Band& band : results.by_rating) {
            if (band.contestant != contestant || band.profile.solved < fewest_plotted) continue;
            // With half unsolved, the median of the rest would flatter.
            if (2 * band.profile.solved <= band.profile.tried) continue;
            series.points.push_back({(band.lowest.value() + band.highest.value()) / 2, band.profile.median_seconds});
        }
    }
    return draw({.title = "Time for one 9x9 puzzle alone, against how hard people find it (lower is faster)",
                 .x = {"rating, in bands of half a point", Axis::linear, amount_label},
                 .y = {"median time", Axis::logarithmic, time_label},
                 .panels = {panel}});
}

std::string scaling_plot(const Results& results) {
    std::vector<std::string> corpora(results.races.size());
    std::ranges::transform(results.races, corpora.begin(), &Race::corpus);
    LineChart chart{.title = "Speed-up against threads, for each corpus (the diagonal is perfect scaling)",
                    .x = {"threads", Axis::linear, whole_label},
                    .y = {"speed-up", Axis::linear, factor_label},
                    .guide_slope = 1.0 / results.threads};
    for (const std::string& contestant : results.contestants()) {
        Panel& panel = chart.panels.emplace_back(Panel{contestant});
        for (const Race& race : results.races) {
            panel.series.emplace_back(series_for(race.corpus, corpora)).points =
                speed_ups(race, contestant, results.threads);
        }
    }
    return draw(std::move(chart));
}

}  // namespace quadrille::compare
