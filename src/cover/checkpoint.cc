#include "cover/checkpoint.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/output_file.h"
#include "base/random.h"
#include "quadrille/error.h"

namespace nlohmann {

template <class Value>
struct adl_serializer<std::optional<Value>> {
    static void to_json(json& out, const std::optional<Value>& value) { out = value ? json(*value) : json(); }
    static void from_json(const json& in, std::optional<Value>& value) {
        value = in.is_null() ? std::nullopt : std::optional(in.get<Value>());
    }
};

}  // namespace nlohmann

namespace quadrille::cover {

using Json = nlohmann::json;

namespace {

/// A route means something only in the tree that it came from. So this must also rise with any change to how the
/// engines branch, to how matrices are ordered, split or weighted, or to the counts that make up a series. The
/// fixtures of the tests show when.
constexpr int checkpoint_version = 1;
constexpr std::string_view checkpoint_format = "quadrille-checkpoint";

/// The first save comes this soon. Later ones come after a share of the time so far, up to the longest gap.
constexpr double shortest_gap = 0.25;
constexpr double gap_share = 0.25;
constexpr double longest_gap = 10;
/// A very large state is saved less often, so that saving takes no more than one part in this many of the time.
constexpr double gap_per_second_saving = 20;

class Digest {
public:
    void add(std::uint64_t word) { state_ = base::mix(state_ + word) + 0x9e3779b97f4a7c15; }
    [[nodiscard]] std::string text() const { return fmt::format("{:016x}", state_); }

private:
    std::uint64_t state_ = 1;
};

std::string digest_of(const CoverProblem& problem) {
    Digest digest;
    digest.add(problem.items().size());
    for (const CoverItem& item : problem.items()) {
        digest.add(item.secondary ? 0 : std::uint64_t{item.bounds.lower} << 32 | item.bounds.upper);
    }
    for (CoverIndex option = 0; option < problem.option_count(); ++option) {
        digest.add(problem.uses(option).size());
        digest.add(problem.cost(option));
        for (const CoverUse use : problem.uses(option)) digest.add(std::uint64_t{use.item} << 32 | use.colour);
    }
    return digest.text();
}

std::string digest_of(const Json& state) {
    Digest digest;
    for (const char byte : state.dump()) digest.add(static_cast<unsigned char>(byte));
    return digest.text();
}

/// A number in decimal, as a string, since readers of JSON round large ones.
BigCount count_in(const Json& json) {
    const auto& text = json.get_ref<const std::string&>();
    if (text.empty() || text.find_first_not_of("0123456789") != std::string::npos) throw Error("a count is malformed");
    return BigCount::from_decimal(text);
}

WideCost cost_in(const Json& json) {
    const BigCount count = count_in(json);
    if (count.high().size() > 1 || (!count.high().empty() && count.high()[0] >> 40 != 0))
        throw Error("a cost is too large");
    return WideCost{count.high().empty() ? 0 : count.high()[0]} << 64 | count.low();
}

std::string cost_text(WideCost cost) { return fmt::format("{}", std::max<WideCost>(cost, 0)); }

}  // namespace

// The library finds these by the namespace of their types.

void to_json(Json& json, const Fork& fork) {
    json = {fork.next, fork.end, fork.width};
    if (fork.ceiling != heaviest) json.push_back(fork.ceiling);
}
void from_json(const Json& json, Fork& fork) {
    fork = {json.at(0), json.at(1), json.at(2), json.size() > 3 ? json[3].get<Weight>() : heaviest};
    if (fork.next >= fork.end || fork.end > fork.width) throw Error("a fork has no branch");
}
void to_json(Json& json, const Decision& decision) {
    json = {decision.one, decision.other, decision.answer, decision.has_sibling};
}
void from_json(const Json& json, Decision& decision) { decision = {json.at(0), json.at(1), json.at(2), json.at(3)}; }
void to_json(Json& json, const Milestone& milestone) { json = {milestone.work, cost_text(milestone.floor)}; }
void from_json(const Json& json, Milestone& milestone) { milestone = {json.at(0), cost_in(json.at(1))}; }

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TreeShape, engine, sweep)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Task, part, route)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SavedSearch, shape, tasks)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TreeTask, part, decisions)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RoundsState, multipliers, has_lp_prices, useless, allowance, growth,
                                   last_round_nodes, heaviest_option, search)

void to_json(Json& json, const TreeState& state) {
    json = {{"target", cost_text(state.target)},
            {"allowance", state.allowance},
            {"round_work", state.round_work},
            {"tasks", state.tasks}};
}
void from_json(const Json& json, TreeState& state) {
    state = {cost_in(json.at("target")), json.at("allowance"), json.at("round_work"), json.at("tasks")};
}
void to_json(Json& json, const CountState& state) {
    json = {{"solutions", state.solutions.decimal()}, {"search", state.search}};
    for (const BigCount& count : state.finished) json["finished"].push_back(count.decimal());
}
void from_json(const Json& json, CountState& state) {
    state = {{}, count_in(json.at("solutions")), json.at("search")};
    for (const Json& count : json.value("finished", Json::array())) state.finished.push_back(count_in(count));
}
void to_json(Json& json, const CostState& state) {
    json = {{"solutions", state.solutions}, {"floor", cost_text(state.floor)},      {"rounds", state.rounds},
            {"tree", state.tree},           {"rounds_record", state.rounds_record}, {"tree_record", state.tree_record}};
}
void from_json(const Json& json, CostState& state) {
    json.at("solutions").get_to(state.solutions);
    state.floor = cost_in(json.at("floor"));
    json.at("rounds").get_to(state.rounds);
    json.at("tree").get_to(state.tree);
    json.at("rounds_record").get_to(state.rounds_record);
    json.at("tree_record").get_to(state.tree_record);
}

CheckpointFile::CheckpointFile(const CoverProblem& problem, const CoverSettings& settings, std::string_view question,
                               std::uint64_t limit)
    : path_(settings.checkpoint), due_(shortest_gap) {
    if (!is_used()) return;
    problem_digest_ = digest_of(problem);
    question_ = limit == 0 ? std::string(question) : fmt::format("{} {}", question, limit);
    shard_ = fmt::format("{}/{}", settings.shard.number, settings.shard.count);
}

std::optional<double> CheckpointFile::seconds_until_due() const {
    return is_used() ? std::optional(std::max(due_ - stopwatch_.seconds(), 0.0)) : std::nullopt;
}

template <class State>
std::optional<State> CheckpointFile::read() {
    if (!is_used()) return std::nullopt;
    const auto require = [&](bool holds, const std::string& cause) {
        if (!holds) throw InputError(path_, 0, cause);
    };
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path_, error);
    require(path_ != "-" && (!exists(status) || is_regular_file(status)), "a checkpoint must be a plain file");
    // An empty file is what `mktemp` and `touch` leave.
    if (!exists(status) || std::filesystem::is_empty(path_, error)) {
        replace(Json());
        return std::nullopt;
    }
    std::ifstream file(path_, std::ios::binary);
    require(file.is_open(), "cannot read this file");
    // Writing out deep nesting, as the digest does, would overflow the stack.
    constexpr int most_depth = 12;
    const auto is_shallow = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        return depth < most_depth;
    };
    const Json json = Json::parse(file, is_shallow, false);
    const auto field = [&](const char* name) { return json.is_object() ? json.value(name, Json()) : Json(); };
    require(field("format") == checkpoint_format, "this is not a checkpoint, or it is cut short");
    require(field("version") == checkpoint_version,
            fmt::format("this is checkpoint version {}; this Quadrille reads version {}", field("version").dump(),
                        checkpoint_version));
    require(field("problem") == problem_digest_, "this checkpoint is from another problem");
    require(field("question") == question_,
            fmt::format("this checkpoint is for the question {}, and not \"{}\"", field("question").dump(), question_));
    require(field("shard") == shard_,
            fmt::format("this checkpoint is for the shard {}, and not \"{}\"", field("shard").dump(), shard_));
    const Json state = field("state");
    require(field("digest") == digest_of(state), "the checkpoint is damaged: it has changed since it was written");
    try {
        return state.get<std::optional<State>>();
    } catch (const std::exception& damage) {
        throw InputError(path_, 0, fmt::format("the checkpoint is damaged: {}", damage.what()));
    }
}

template <class State>
void CheckpointFile::replace(const State& state) {
    const double start = stopwatch_.seconds();
    Json json{{"format", checkpoint_format},
              {"version", checkpoint_version},
              {"problem", problem_digest_},
              {"question", question_},
              {"shard", shard_},
              {"state", state}};
    json["digest"] = digest_of(json["state"]);
    base::replace_file(path_, json.dump() + '\n');
    const double now = stopwatch_.seconds();
    due_ =
        now + std::max(std::clamp(gap_share * now, shortest_gap, longest_gap), gap_per_second_saving * (now - start));
}

std::optional<CountState> CheckpointFile::read_count() { return read<CountState>(); }
std::optional<CostState> CheckpointFile::read_costs() { return read<CostState>(); }
void CheckpointFile::write(const CountState& state) { replace(state); }
void CheckpointFile::write(const CostState& state) { replace(state); }

}  // namespace quadrille::cover
