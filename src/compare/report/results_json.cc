#include "compare/report/results_json.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <nlohmann/json.hpp>

#include "base/message.h"
#include "compare/stats/ranking.h"
#include "io/chunk_reader.h"
#include "quadrille/error.h"

namespace quadrille::compare {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view format_name = "quadrille-compare";
constexpr std::size_t max_results_bytes = std::size_t{16} << 20;
constexpr int max_results_depth = 16;

// Writing.

template <class Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

template <class Elements, class Convert>
Json json_list(const Elements& elements, Convert convert) {
    Json list = Json::array();
    for (const auto& element : elements) list.push_back(convert(element));
    return list;
}

Json profile_json(const Profile& profile) {
    return {{"tried", profile.tried},
            {"solved", profile.solved},
            {"median_seconds", profile.median_seconds},
            {"p99_seconds", profile.p99_seconds},
            {"worst_seconds", profile.worst_seconds},
            {"guesses", profile.guesses},
            {"share_without_guessing", profile.share_without_guessing},
            {"quantile_seconds", profile.quantile_seconds}};
}

Json entry_json(const Race& race, const Entry& entry) {
    Json json = {{"contestant", entry.contestant},
                 {"threads", entry.threads},
                 {"status", name_of(entry.outcome)},
                 {"note", entry.note},
                 {"tried", entry.tried},
                 {"solved", entry.solved},
                 {"unconfirmed", entry.unconfirmed},
                 {"heat_size", entry.run_size},
                 {"rates", entry.rates},
                 {"profile", entry.profile ? profile_json(*entry.profile) : Json()}};
    const std::vector<RankedEntry> table = ranking(race, entry.threads);
    const RankedEntry& ranked = *std::ranges::find(table, &entry, &RankedEntry::entry);
    if (ranked.rank == 0) return json;
    json["rank"] = ranked.rank;
    json["tie"] = ranked.tied;
    json["puzzles_per_second"] = ranked.rate.median;
    json["quartiles"] = {ranked.rate.lower_quartile, ranked.rate.upper_quartile};
    if (const std::optional<Ratio>& ratio = ranked.slowdown) {
        json["slowdown"] = {{"ratio", ratio->value}, {"low", ratio->low}, {"high", ratio->high}};
    }
    return json;
}

Json race_json(const Race& race) {
    return {{"corpus", race.corpus},
            {"kind", name_of(race.kind)},
            {"mode", name_of(race.mode)},
            {"size", race.size},
            {"sample", race.sample},
            {"digest", race.digest},
            {"timeout_seconds", race.timeout_seconds},
            {"entries", json_list(race.entries, [&](const Entry& entry) { return entry_json(race, entry); })}};
}

Json program_json(const Program& program) {
    return {{"contestant", program.contestant},
            {"command", program.command},
            {"own", program.is_own},
            {"startup_seconds", or_null(program.startup_seconds)}};
}

Json band_json(const Band& band) {
    return {{"contestant", band.contestant},
            {"grade", name_of(grade_of(band.lowest))},
            {"lowest", band.lowest.value()},
            {"highest", band.highest.value()},
            {"profile", profile_json(band.profile)}};
}

std::string json_text(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

// Reading.

/// A value in the document, which knows its path so that an error can name it.
class Field {
public:
    Field(const Json& json, std::string path) : json_(json), path_(std::move(path)) {}

    [[nodiscard]] Field operator[](const std::string& key) const {
        require(json_.is_object(), "an object");
        const std::string path = path_.empty() ? key : path_ + '.' + key;
        if (!json_.contains(key)) throw Error(path + " is missing");
        return {json_[key], path};
    }

    [[nodiscard]] std::string text() const {
        require(json_.is_string(), "a string");
        return json_.get<std::string>();
    }
    [[nodiscard]] bool flag() const {
        require(json_.is_boolean(), "true or false");
        return json_.get<bool>();
    }
    [[nodiscard]] std::uint64_t whole() const {
        require(json_.is_number_unsigned(), "a whole number");
        return json_.get<std::uint64_t>();
    }
    [[nodiscard]] double between(double least, double most) const {
        require(json_.is_number() && json_.get<double>() >= least && json_.get<double>() <= most,
                fmt::format("a number from {:g} to {:g}", least, most));
        return json_.get<double>();
    }
    [[nodiscard]] double amount() const { return between(0, 1e20); }
    [[nodiscard]] double positive() const { return between(1e-12, 1e20); }
    [[nodiscard]] int thread_count() const { return static_cast<int>(between(1, 1e6)); }
    [[nodiscard]] Rating rating() const { return {static_cast<int>(std::lround(between(0, 100) * 10))}; }

    template <class Choice>
    [[nodiscard]] Choice one_of(std::span<const std::string_view> names) const {
        const auto found = std::ranges::find(names, text());
        require(found != names.end(), "one of " + base::listed(names, std::identity{}));
        return static_cast<Choice>(found - names.begin());
    }
    template <class Read>
    [[nodiscard]] auto unless_null(Read read) const {
        return json_.is_null() ? std::nullopt : std::optional(std::invoke(read, *this));
    }
    template <class Read>
    [[nodiscard]] auto list(Read read) const {
        require(json_.is_array(), "a list");
        std::vector<std::invoke_result_t<Read, Field>> elements;
        for (const Json& element : json_) {
            elements.push_back(std::invoke(read, Field(element, fmt::format("{}[{}]", path_, elements.size()))));
        }
        return elements;
    }

private:
    void require(bool holds, std::string_view expected) const {
        if (!holds) throw Error(fmt::format("{} should be {}", path_, expected));
    }

    const Json& json_;
    std::string path_;
};

Profile profile_from(const Field& field) {
    return {.tried = field["tried"].whole(),
            .solved = field["solved"].whole(),
            .median_seconds = field["median_seconds"].amount(),
            .p99_seconds = field["p99_seconds"].amount(),
            .worst_seconds = field["worst_seconds"].amount(),
            .guesses = field["guesses"].amount(),
            .share_without_guessing = field["share_without_guessing"].between(0, 1),
            .quantile_seconds = field["quantile_seconds"].list(&Field::amount)};
}

Entry entry_from(const Field& field) {
    return {.contestant = field["contestant"].text(),
            .threads = field["threads"].thread_count(),
            .outcome = field["status"].one_of<Outcome>(outcome_names),
            .note = field["note"].text(),
            .tried = field["tried"].whole(),
            .solved = field["solved"].whole(),
            .unconfirmed = field["unconfirmed"].whole(),
            .run_size = field["heat_size"].whole(),
            .rates = field["rates"].list(&Field::positive),
            .profile = field["profile"].unless_null(profile_from)};
}

Race race_from(const Field& field) {
    return {.corpus = field["corpus"].text(),
            .kind = field["kind"].one_of<Kind>(kind_names),
            .mode = field["mode"].one_of<Mode>(mode_names),
            .size = field["size"].whole(),
            .sample = field["sample"].whole(),
            .digest = field["digest"].text(),
            .timeout_seconds = field["timeout_seconds"].amount(),
            .entries = field["entries"].list(entry_from)};
}

Program program_from(const Field& field) {
    return {.contestant = field["contestant"].text(),
            .command = field["command"].text(),
            .is_own = field["own"].flag(),
            .startup_seconds = field["startup_seconds"].unless_null(&Field::amount)};
}

Band band_from(const Field& field) {
    return {field["contestant"].text(), field["lowest"].rating(), field["highest"].rating(),
            profile_from(field["profile"])};
}

Results results_from(const Json& json) {
    if (!json.is_object() || !json.contains("format") || json["format"] != format_name) {
        throw Error("not a results file; `quadrille compare --json FILE` writes one");
    }
    const Field root(json, "");
    if (const std::uint64_t version = root["version"].whole(); version != results_format_version) {
        throw Error(fmt::format("results of format version {}, but this program reads version {}", version,
                                results_format_version));
    }
    const Field machine = root["machine"];
    return {.version = root["quadrille"].text(),
            .date = root["date"].text(),
            .machine = {machine["cpu"].text(), machine["cores"].thread_count(), machine["kernel"].text(),
                        machine["system"].text(), machine["compiler"].text()},
            .seed = root["seed"].whole(),
            .symmetries = root["symmetries"].flag(),
            .count_limit = root["count_limit"].unless_null(&Field::whole),
            .complete = root["complete"].flag(),
            .lost_share = root["lost_share"].between(0, 1),
            .threads = root["threads"].thread_count(),
            .programs = root["programs"].list(program_from),
            .races = root["races"].list(race_from),
            .by_grade = root["by_grade"].list(band_from),
            .by_rating = root["by_rating"].list(band_from)};
}

bool refuse_deep_nesting(int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > max_results_depth) throw Error("nested too deeply to be a results file");
    return true;
}

}  // namespace

std::string results_to_json(const Results& results) {
    const Machine& machine = results.machine;
    return json_text({{"format", format_name},
                      {"version", results_format_version},
                      {"quadrille", results.version},
                      {"date", results.date},
                      {"machine",
                       {{"cpu", machine.cpu},
                        {"cores", machine.cores},
                        {"kernel", machine.kernel},
                        {"system", machine.system},
                        {"compiler", machine.compiler}}},
                      {"seed", results.seed},
                      {"symmetries", results.symmetries},
                      {"count_limit", or_null(results.count_limit)},
                      {"complete", results.complete},
                      {"lost_share", results.lost_share},
                      {"threads", results.threads},
                      {"programs", json_list(results.programs, program_json)},
                      {"races", json_list(results.races, race_json)},
                      {"by_grade", json_list(results.by_grade, band_json)},
                      {"by_rating", json_list(results.by_rating, band_json)}},
                     1);
}

std::string results_to_json_lines(const Results& results) {
    std::string lines;
    for (const Race& race : results.races) {
        for (const Entry& entry : race.entries) {
            Json line = {{"corpus", race.corpus}, {"mode", name_of(race.mode)}};
            line.update(entry_json(race, entry));
            lines += json_text(line, -1);
        }
    }
    return lines;
}

Results parse_results(std::string_view text, const std::string& file) {
    try {
        return results_from(Json::parse(text, refuse_deep_nesting));
    } catch (const Json::parse_error& error) {
        const auto line = 1 + std::ranges::count(text.substr(0, error.byte - 1), '\n');
        throw InputError(file, line, "not valid JSON in UTF-8; `quadrille compare --json FILE` writes a results file");
    } catch (const Json::out_of_range&) {
        throw InputError(file, 0, "a number is too large");
    } catch (const Error& error) {
        throw InputError(file, 0, error.what());
    }
}

Results read_results(const std::string& path) {
    return parse_results(io::read_text(path, max_results_bytes, nullptr), path);
}

}  // namespace quadrille::compare
