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
/// Raise it when an earlier reader would misread a file, and keep reading the old ones.
constexpr std::uint64_t newest_results_version = 2;
constexpr std::size_t max_results_bytes = std::size_t{16} << 20;
constexpr int max_results_depth = 16;

struct Range {
    double least = 0;
    double most = 1e20;
};
constexpr Range share_range{0, 1};
constexpr Range rate_range{.least = 1e-12};

/// The oldest that can hold them. Version 1 has no mode `min-cost`, and no profile without guesses.
int version_for(const Results& results) {
    const auto lacks_guesses = [](const Entry& entry) { return entry.profile && !entry.profile->guesses; };
    const auto is_newer = [&](const Race& race) {
        return race.mode == Mode::min_cost || std::ranges::any_of(race.entries, lacks_guesses);
    };
    return std::ranges::any_of(results.races, is_newer) ? 2 : 1;
}

// The keys of each object, in order, for writing and for reading. A `derived` one is not read.

void visit_keys(auto& key, Profile& profile) {
    key("tried", profile.tried);
    key("solved", profile.solved);
    key("median_seconds", profile.median_seconds);
    key("p99_seconds", profile.p99_seconds);
    key("worst_seconds", profile.worst_seconds);
    key("guesses", profile.guesses);
    key("share_without_guessing", profile.share_without_guessing, share_range);
    key("quantile_seconds", profile.quantile_seconds);
}

void visit_keys(auto& key, Entry& entry) {
    key("contestant", entry.contestant);
    key("threads", entry.threads);
    key("status", entry.outcome, outcome_names);
    key("note", entry.note);
    key("tried", entry.tried);
    key("solved", entry.solved);
    key("unconfirmed", entry.unconfirmed);
    key.added("answers", entry.answers);
    key.added("right_answers", entry.right_answers);
    key("heat_size", entry.run_size);
    key("rates", entry.rates, rate_range);
    key("profile", entry.profile);
}

void visit_keys(auto& key, Race& race) {
    key("corpus", race.corpus);
    key("kind", race.kind, kind_names);
    key("mode", race.mode, mode_names);
    key("size", race.size);
    key("sample", race.sample);
    key("digest", race.digest);
    key("timeout_seconds", race.timeout_seconds);
    key("entries", race.entries);
}

void visit_keys(auto& key, Program& program) {
    key("contestant", program.contestant);
    key("command", program.command);
    key("own", program.is_own);
    key("startup_seconds", program.startup_seconds);
}

void visit_keys(auto& key, Band& band) {
    key("contestant", band.contestant);
    key.derived("grade", name_of(grade_of(band.lowest)));
    key("lowest", band.lowest);
    key("highest", band.highest);
    key("profile", band.profile);
}

void visit_keys(auto& key, Machine& machine) {
    key("cpu", machine.cpu);
    key("cores", machine.cores);
    key("kernel", machine.kernel);
    key("system", machine.system);
    key("compiler", machine.compiler);
}

void visit_keys(auto& key, Results& results) {
    key.derived("format", format_name);
    key.derived("version", version_for(results));
    key("quadrille", results.version);
    key("date", results.date);
    key("machine", results.machine);
    key("seed", results.seed);
    key("symmetries", results.symmetries);
    key("count_limit", results.count_limit);
    key("complete", results.complete);
    key("lost_share", results.lost_share, share_range);
    key("threads", results.threads);
    key("programs", results.programs);
    key("races", results.races);
    key("by_grade", results.by_grade);
    key("by_rating", results.by_rating);
}

void add_rank(Json& json, const RankedEntry& ranked) {
    if (ranked.rank == 0) return;
    json["rank"] = ranked.rank;
    json["tie"] = ranked.tied;
    json["puzzles_per_second"] = ranked.rate.median;
    json["quartiles"] = {ranked.rate.lower_quartile, ranked.rate.upper_quartile};
    if (const std::optional<Ratio>& ratio = ranked.slowdown) {
        json["slowdown"] = {{"ratio", ratio->value}, {"low", ratio->low}, {"high", ratio->high}};
    }
}

struct KeyWriter {
    void operator()(const char* key, auto& value, auto... /*limits*/) { json[key] = written(value); }
    void derived(const char* key, const Json& value) { json[key] = value; }
    void added(const char* key, auto& value) { (*this)(key, value); }

    template <class Value>
    static Json written(Value value) {
        if constexpr (std::is_enum_v<Value>) {
            return name_of(value);
        } else if constexpr (std::is_same_v<Value, Rating>) {
            return value.value();
        } else if constexpr (std::is_aggregate_v<Value>) {
            KeyWriter writer;
            visit_keys(writer, value);
            if constexpr (std::is_same_v<Value, Race>) writer.add_ranks(value);
            return writer.json;
        } else {
            return value;
        }
    }
    template <class Value>
    static Json written(std::optional<Value> value) {
        return value ? written(*value) : Json();
    }
    template <class Value>
    static Json written(std::vector<Value> values) {
        Json list = Json::array();
        for (Value& value : values) list.push_back(written(std::move(value)));
        return list;
    }

    void add_ranks(const Race& race) {
        for (std::size_t index = 0; const Entry& entry : race.entries) {
            const std::vector<RankedEntry> table = ranking(race, entry.threads);
            add_rank(json["entries"][index++], *std::ranges::find(table, &entry, &RankedEntry::entry));
        }
    }

    Json json;
};

std::string json_text(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// Reads a value in the document, and knows its path so that an error can name it.
class KeyReader {
public:
    KeyReader(const Json& json, std::string path) : json_(json), path_(std::move(path)) {}

    void operator()(const std::string& key, auto& value, const auto&... limits) const {
        require(json_.is_object(), "an object");
        const std::string path = path_.empty() ? key : path_ + '.' + key;
        if (!json_.contains(key)) throw Error(path + " is missing");
        KeyReader(json_[key], path).read(value, limits...);
    }
    void derived(const char* /*key*/, const Json& /*value*/) const {}
    /// A key that the files of release 1.0.0 lack.
    void added(const std::string& key, auto& value) const {
        if (json_.contains(key)) (*this)(key, value);
    }

private:
    void read(std::string& text) const { text = require(json_.is_string(), "a string"); }
    void read(bool& flag) const { flag = require(json_.is_boolean(), "true or false"); }
    void read(std::uint64_t& whole) const { whole = require(json_.is_number_unsigned(), "a whole number"); }
    void read(double& amount, Range range = {}) const { amount = number(range); }
    void read(int& thread_count) const { thread_count = static_cast<int>(number({1, 1e6})); }
    void read(Rating& rating) const { rating.tenths = static_cast<int>(std::lround(number({0, 100}) * 10)); }
    void read(auto& object) const { visit_keys(*this, object); }

    template <class Choice>
    void read(Choice& choice, std::span<const std::string_view> names) const {
        const auto found = std::ranges::find(names, require(json_.is_string(), "a string").get<std::string>());
        require(found != names.end(), "one of " + base::listed(names, std::identity{}));
        choice = static_cast<Choice>(found - names.begin());
    }
    template <class Value>
    void read(std::optional<Value>& value, const auto&... limits) const {
        if (!json_.is_null()) read(value.emplace(), limits...);
    }
    template <class Value>
    void read(std::vector<Value>& values, const auto&... limits) const {
        for (const Json& element : require(json_.is_array(), "a list")) {
            const KeyReader reader(element, fmt::format("{}[{}]", path_, values.size()));
            reader.read(values.emplace_back(), limits...);
        }
    }

    [[nodiscard]] double number(Range range) const {
        return require(json_.is_number() && json_ >= range.least && json_ <= range.most,
                       fmt::format("a number from {:g} to {:g}", range.least, range.most));
    }
    const Json& require(bool holds, std::string_view expected) const {
        if (!holds) throw Error(fmt::format("{} should be {}", path_, expected));
        return json_;
    }

    const Json& json_;
    std::string path_;
};

Results results_from(const Json& json) {
    if (!json.is_object() || !json.contains("format") || json["format"] != format_name) {
        throw Error("not a results file; `quadrille compare --json FILE` writes one");
    }
    const KeyReader root(json, "");
    std::uint64_t version = 0;
    root("version", version);
    if (version < 1 || version > newest_results_version) {
        throw Error(fmt::format("results of format version {}, but this program reads versions 1 to {}", version,
                                newest_results_version));
    }
    Results results;
    visit_keys(root, results);
    for (Race& race : results.races) {
        for (Entry& entry : race.entries) entry.is_program = results.is_program(entry.contestant);
    }
    return results;
}

bool refuse_deep_nesting(int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > max_results_depth) throw Error("nested too deeply to be a results file");
    return true;
}

}  // namespace

std::string results_to_json(const Results& results) { return json_text(KeyWriter::written(results), 1); }

std::string results_to_json_lines(const Results& results) {
    std::string lines;
    for (const Race& race : results.races) {
        const Json json = KeyWriter::written(race);
        for (const Json& entry : json["entries"]) {
            Json line = {{"corpus", race.corpus}, {"mode", name_of(race.mode)}};
            line.update(entry);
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
