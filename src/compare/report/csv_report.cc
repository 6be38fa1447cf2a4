#include <fmt/core.h>

#include <set>

#include "compare/report/report.h"
#include "compare/stats/ranking.h"
#include "io/write/fields.h"

namespace quadrille::compare {
namespace {

void append_entry(std::string& text, const Race& race, const RankedEntry& ranked) {
    const Entry& entry = *ranked.entry;
    for (const std::string& name : {race.corpus, entry.contestant}) {
        io::append_csv_text(text, name);
        text += ',';
    }
    text += fmt::format("{},{},{},{},{},", name_of(race.mode), entry.threads, name_of(entry.outcome), entry.tried,
                        entry.solved);
    const Spread& rate = ranked.rate;
    text += ranked.rank == 0
                ? ",,,,"
                : fmt::format("{},{:g},{:g},{:g},", ranked.rank, rate.median, rate.lower_quartile, rate.upper_quartile);
    const std::optional<Ratio>& ratio = ranked.slowdown;
    text += ratio ? fmt::format("{:g},{:g},{:g},", ratio->value, ratio->low, ratio->high) : ",,,";
    const Profile profile = entry.profile.value_or(Profile{});
    text += profile.solved == 0
                ? ",,,"
                : fmt::format("{:g},{:g},{:g},", profile.median_seconds, profile.p99_seconds, profile.worst_seconds);
    text += profile.solved == 0 || !profile.guesses
                ? ",,"
                : fmt::format("{:g},{:g},", *profile.guesses, profile.share_without_guessing.value_or(0));
    text += entry.answers == 0 ? "\n" : fmt::format("{:g}\n", entry.accuracy());
}

}  // namespace

std::string csv_report(const Results& results) {
    std::string text =
        "corpus,contestant,mode,threads,status,tried,solved,rank,puzzles_per_second,lower_quartile,upper_quartile,"
        "slowdown,slowdown_low,slowdown_high,median_seconds,p99_seconds,worst_seconds,guesses,share_without_guessing,"
        "accuracy\n";
    for (const Race& race : results.races) {
        std::set<int> thread_counts;
        for (const Entry& entry : race.entries) thread_counts.insert(entry.threads);
        for (const int threads : thread_counts) {
            for (const RankedEntry& ranked : ranking(race, threads)) append_entry(text, race, ranked);
        }
    }
    return text;
}

}  // namespace quadrille::compare
