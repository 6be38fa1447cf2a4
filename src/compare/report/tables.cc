#include "compare/report/tables.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/message.h"
#include "compare/report/number_format.h"
#include "compare/stats/ranking.h"

namespace quadrille::compare {
namespace {

constexpr std::string_view ranked_apart = "Programs are ranked among themselves.";

TableCell blank_cell() { return {"-", Tone::faint}; }

double share_of(std::uint64_t part, std::uint64_t whole) {
    return static_cast<double>(part) / static_cast<double>(std::max<std::uint64_t>(whole, 1));
}

bool was_kept_going(const Entry& entry) { return entry.outcome == Outcome::wrong && !entry.rates.empty(); }

/// Why an entry has no rank, with the share that it solved if it gave up on some.
TableCell outcome_cell(const Entry& entry) {
    const std::string name(name_of(entry.outcome));
    if (was_kept_going(entry)) return {fmt::format("{} right", share_text(entry.accuracy())), Tone::bad};
    if (is_fault(entry.outcome)) return {name, Tone::bad};
    if (entry.solved == 0 && entry.outcome != Outcome::stuck) return {name, Tone::faint};
    return {fmt::format("{} {}", name, share_text(share_of(entry.solved, entry.tried))), Tone::faint};
}

TableCell rate_cell(const Entry& entry) {
    return entry.is_ranked() ? TableCell{spread_text(spread_of(entry.rates))} : outcome_cell(entry);
}

TableCell ratio_cell(const std::optional<Ratio>& ratio) {
    if (!ratio) return blank_cell();
    return {(ratio->is_tie(tie_margin) ? "tie " : "") + ratio_text(*ratio)};
}

/// How many times as fast as `bottom` is `top`, which ran in the same rounds.
TableCell speed_ratio_cell(const Entry* top, const Entry* bottom) {
    if (top == nullptr || bottom == nullptr || top == bottom || top->rates.empty() || bottom->rates.empty()) {
        return blank_cell();
    }
    return ratio_cell(paired_ratio(top->rates, bottom->rates));
}

std::string threads_text(int threads) { return base::counted(threads, "thread"); }

std::string_view task_of(Mode mode) {
    if (mode == Mode::first) return "first solution";
    if (mode == Mode::min_cost) return "least cost";
    return mode == Mode::unique ? "proving uniqueness" : "counting solutions";
}

void add_profile_cells(const Entry& entry, Kind kind, Row& row) {
    const std::optional<Profile>& profile = entry.profile;
    const bool is_known = profile && profile->solved > 0;
    const auto add = [&](bool applies, const std::string& text) {
        row.push_back(applies ? TableCell{text} : blank_cell());
    };
    const Profile known = profile.value_or(Profile{});
    add(is_known, time_text(known.median_seconds));
    add(known.solved >= 100, time_text(known.p99_seconds));
    add(is_known, time_text(known.worst_seconds));
    add(is_known && known.guesses, amount_text(known.guesses.value_or(0)));
    if (kind == Kind::sudoku) add(is_known && known.guesses, share_text(known.share_without_guessing.value_or(0)));
}

/// Contestants by grades.
Table grade_table(const Results& results, Table table, TableCell (*describe)(const Profile&)) {
    std::set<Grade> present;
    for (const Band& band : results.by_grade) present.insert(grade_of(band.lowest));
    table.header = {"contestant"};
    for (const Grade grade : present) table.header.emplace_back(name_of(grade));
    for (const std::string& contestant : results.contestants(Kind::sudoku)) {
        Row row{{contestant}};
        for (const Grade grade : present) {
            const auto band = std::ranges::find_if(results.by_grade, [&](const Band& each) {
                return each.contestant == contestant && grade_of(each.lowest) == grade;
            });
            row.push_back(band == results.by_grade.end() ? blank_cell() : describe(band->profile));
        }
        if (std::ranges::count(results.by_grade, contestant, &Band::contestant) > 0) table.rows.push_back(row);
    }
    return table;
}

}  // namespace

Table speed_table(const Results& results, Kind kind) {
    Table table{.title = {},
                .key = "* marks the fastest and any that tie with it. A percentage is the share solved.",
                .header = {"contestant"}};
    if (!results.programs.empty()) table.key.append(" ").append(ranked_apart);
    for (const std::string& contestant : results.contestants(kind)) table.rows.push_back({{contestant}});
    for (const Race& race : results.races) {
        if (race.kind != kind) continue;
        table.title =
            fmt::format("{} a second, {}, on {}", kind == Kind::cover ? "Exact cover: searches" : "Sudoku: puzzles",
                        task_of(race.mode), threads_text(results.threads));
        table.header.push_back(race.corpus);
        const std::vector<RankedEntry> order = ranking(race, results.threads);
        for (Row& row : table.rows) {
            const auto ranked = std::ranges::find(order, race.find(row[0].text, results.threads), &RankedEntry::entry);
            if (ranked == order.end()) {
                row.push_back(blank_cell());
            } else if (ranked->rank == 0) {
                row.push_back(outcome_cell(*ranked->entry));
            } else if (ranked->rank == 1) {
                row.push_back({"*" + amount_text(ranked->rate.median), Tone::best});
            } else {
                row.push_back({amount_text(ranked->rate.median)});
            }
        }
    }
    return table;
}

Table fastest_table(const Results& results, Among among) {
    Table table{.title = among == Among::programs ? "Winners, among whole programs" : "The fastest strategies",
                .key = "The lead is over the next contestant that does not tie, with its 95% confidence interval.",
                .header = {"corpus", "fastest", "next", "a second", "lead"},
                .name_columns = 3};
    for (const Race& race : results.races) {
        std::vector<RankedEntry> order = ranking(race, results.threads);
        std::erase_if(order, [&](const RankedEntry& ranked) {
            return ranked.rank == 0 || ranked.entry->is_program != (among == Among::programs);
        });
        if (order.empty()) continue;
        std::string names;
        const RankedEntry* next = nullptr;
        for (const RankedEntry& ranked : order) {
            if (ranked.rank == 1) names += (names.empty() ? "" : " = ") + ranked.entry->contestant;
            if (ranked.rank > 1 && next == nullptr) next = &ranked;
        }
        table.rows.push_back({{race.corpus},
                              {names, Tone::best},
                              next != nullptr ? TableCell{next->entry->contestant} : blank_cell(),
                              {spread_text(order[0].rate)},
                              next != nullptr ? ratio_cell(next->slowdown) : blank_cell()});
    }
    return table;
}

Table race_table(const Results& results, const Race& race) {
    const bool is_cover = race.kind == Kind::cover;
    std::string size = is_cover ? "exact cover" : base::counted(race.size, "puzzle");
    if (race.sample < race.size) size = fmt::format("a sample of {} from {}", base::with_commas(race.sample), size);
    Table table{.title = fmt::format("{}: {}, {}", race.corpus, size, task_of(race.mode)),
                .header = {"rank", "contestant", "a second", "slower by (95% CI)", "solved", "median", "p99", "worst",
                           is_cover ? "nodes" : "guesses"},
                .name_columns = 2};
    if (!is_cover) table.header.emplace_back("no guess");
    if (std::ranges::any_of(race.entries, &Entry::is_program)) table.key = ranked_apart;
    for (const RankedEntry& ranked : ranking(race, results.threads)) {
        const Entry& entry = *ranked.entry;
        Row row{ranked.rank == 0 ? blank_cell() : TableCell{fmt::format("{}{}", ranked.rank, ranked.tied ? "=" : "")},
                {entry.contestant, ranked.rank == 1 ? Tone::best : Tone::plain},
                rate_cell(entry),
                ratio_cell(ranked.slowdown),
                entry.tried == 0 ? blank_cell() : TableCell{fmt::format("{}/{}", entry.solved, entry.tried)}};
        add_profile_cells(entry, race.kind, row);
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table programs_table(const Results& results) {
    Table table{.title = "Whole programs, from standard input to standard output",
                .key = "Start-up is the time of a run on no input, and is left out of the rates.",
                .header = {"corpus", "program", "start-up", "right", "a second", "time against quadrille (95% CI)"},
                .name_columns = 2};
    const auto own = std::ranges::find_if(results.programs, &Program::is_own);
    for (const Race& race : results.races) {
        if (own == results.programs.end()) continue;
        for (const Program& program : results.programs) {
            const Entry* const entry = race.find(program.contestant, results.threads);
            if (entry == nullptr || (race.kind == Kind::cover && entry->outcome == Outcome::unsupported)) continue;
            table.rows.push_back(
                {{race.corpus},
                 {program.contestant},
                 program.startup_seconds ? TableCell{time_text(*program.startup_seconds)} : blank_cell(),
                 entry->answers == 0 ? blank_cell() : TableCell{share_text(entry->accuracy())},
                 was_kept_going(*entry) ? TableCell{spread_text(spread_of(entry->rates)), Tone::bad}
                                        : rate_cell(*entry),
                 speed_ratio_cell(race.find(own->contestant, results.threads), entry)});
        }
    }
    return table;
}

Table scaling_table(const Results& results) {
    Table table{.title = fmt::format("Thread scaling, against {}", threads_text(results.threads)),
                .header = {"corpus", "contestant", "threads", "a second", "speed-up (95% CI)"},
                .name_columns = 2};
    for (const Race& race : results.races) {
        for (const Entry& entry : race.entries) {
            if (entry.threads == results.threads || entry.outcome == Outcome::unsupported) continue;
            table.rows.push_back({{race.corpus},
                                  {entry.contestant},
                                  {std::to_string(entry.threads)},
                                  rate_cell(entry),
                                  speed_ratio_cell(&entry, race.find(entry.contestant, results.threads))});
        }
    }
    return table;
}

Table grade_time_table(const Results& results) {
    Table table{.title = "By grade: median time for one 9x9 puzzle alone",
                .key = "A percentage is the share solved, where that is not all."};
    if (!results.programs.empty()) table.key += " A fast program is timed on a batch of its isomorphs.";
    return grade_table(results, table, [](const Profile& profile) {
        if (profile.solved == 0) return TableCell{"(0%)", Tone::faint};
        const std::string time = time_text(profile.median_seconds);
        if (profile.solved == profile.tried) return TableCell{time};
        return TableCell{fmt::format("{} ({})", time, share_text(share_of(profile.solved, profile.tried))),
                         Tone::faint};
    });
}

Table grade_guess_table(const Results& results) {
    Table table = grade_table(results, {.title = "By grade: mean guesses, and the share solved without one"},
                              [](const Profile& profile) {
                                  if (profile.solved == 0) return blank_cell();
                                  return TableCell{fmt::format("{} ({})", amount_text(profile.guesses.value_or(0)),
                                                               share_text(profile.share_without_guessing.value_or(0)))};
                              });
    std::erase_if(table.rows, [&](const Row& row) { return results.is_program(row.front().text); });
    return table;
}

Table changes_table(const Changes& changes) {
    Table table{.title = fmt::format("Against the baseline: {}, {}, {} the same",
                                     base::counted(changes.count(Trend::regression), "regression"),
                                     base::counted(changes.count(Trend::improvement), "improvement"),
                                     changes.count(Trend::same)),
                .key = fmt::format("A change counts when its whole interval is beyond {:g}%.", 100 * changes.tolerance),
                .header = {"corpus", "contestant", "threads", "before", "now", "speed (95% CI)", "change"},
                .name_columns = 2};
    for (const Change& change : changes.entries) {
        TableCell trend{"same", Tone::faint};
        if (change.trend == Trend::regression) trend = {"regression", Tone::bad};
        if (change.trend == Trend::improvement) trend = {"improvement", Tone::best};
        table.rows.push_back({{change.corpus},
                              {change.after.contestant},
                              {std::to_string(change.after.threads)},
                              rate_cell(change.before),
                              rate_cell(change.after),
                              change.speed ? TableCell{ratio_text(*change.speed)} : blank_cell(),
                              trend});
    }
    return table;
}

std::vector<std::string> environment_lines(const Results& results) {
    const Machine& machine = results.machine;
    return {fmt::format("Quadrille {}, built with {}; {}; seed {}{}", results.version, machine.compiler, results.date,
                        results.seed, results.symmetries ? "" : ", no symmetries"),
            fmt::format("{}, {}, {}; {}", machine.cpu, base::counted(machine.cores, "core"), machine.kernel,
                        machine.system)};
}

std::string fault_text(const Race& race, const Entry& entry) {
    const std::string threads = entry.threads == 1 ? "" : " with " + threads_text(entry.threads);
    const std::string accuracy =
        !was_kept_going(entry) ? ""
                               : fmt::format("{} of {} were right; first it ", base::with_commas(entry.right_answers),
                                             base::counted(entry.answers, "answer"));
    return fmt::format("{} on {}{}: {}: {}{}", entry.contestant, race.corpus, threads, name_of(entry.outcome), accuracy,
                       entry.note);
}

std::vector<std::string> remarks(const Results& results, const Changes* changes) {
    std::vector<std::string> lines;
    if (!results.complete) lines.emplace_back("The run was interrupted, so some corpora are missing.");
    if (constexpr double busy = 0.1; results.lost_share > busy) {
        lines.push_back(
            fmt::format("The machine was busy: other work took {:.0f}% of the time. Whole programs and several threads "
                        "look too slow.",
                        100 * results.lost_share));
    }
    if (results.count_limit) lines.push_back(fmt::format("Counting stopped at {}.", *results.count_limit));
    std::optional<double> timeout;
    bool was_dropped = false;
    for (const Race& race : results.races) {
        for (const Entry& entry : race.entries) {
            if (is_fault(entry.outcome)) lines.push_back(fault_text(race, entry));
            was_dropped = was_dropped || (entry.is_program && entry.outcome == Outcome::wrong && entry.rates.empty());
            if (entry.outcome == Outcome::timeout) timeout = race.timeout_seconds;
            if (entry.unconfirmed == 0) continue;
            lines.push_back(fmt::format("{} on {}: there was no time to confirm the number of solutions in {}.",
                                        entry.contestant, race.corpus, base::counted(entry.unconfirmed, "answer")));
        }
    }
    if (was_dropped)
        lines.emplace_back("A solver leaves at its first wrong answer; --keep-going measures its accuracy.");
    if (timeout)
        lines.push_back(fmt::format("The timeout for one puzzle was {}; --timeout sets it.", time_text(*timeout)));
    if (changes != nullptr) lines.insert(lines.end(), changes->warnings.begin(), changes->warnings.end());
    return lines;
}

}  // namespace quadrille::compare
