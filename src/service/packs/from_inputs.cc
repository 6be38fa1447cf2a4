// Making a pack from puzzles that a user gives.
#include <fmt/core.h>

#include <algorithm>

#include "base/message.h"
#include "io/limits.h"
#include "service/input.h"
#include "service/options/values.h"
#include "service/packs/request.h"
#include "service/packs/validate.h"
#include "variants/decorations.h"

namespace quadrille::service {
namespace {

/// The puzzles that make one pack.
struct Group {
    /// Where an entry came from, and what to add to any complaint about it.
    struct Origin {
        std::string place;
        std::string note;
    };

    pack::Pack pack;
    /// One for each entry.
    std::vector<Origin> origins{};
    /// If it is one stored pack and nothing else.
    bool is_stored = false;
};

/// A stored pack's kind keeps it apart from others of its shape.
bool are_alike(const pack::Pack& one, const pack::Pack& other) {
    const auto kind_of = [](const pack::Pack& stored) {
        return variants::kind_name(stored.geometry, stored.entries.front().rules);
    };
    return one.geometry == other.geometry && kind_of(one) == kind_of(other);
}

class PackCollector {
public:
    PackCollector(const Arguments& arguments, Reporter& reporter, bool is_for_print)
        : arguments_(arguments),
          reporter_(reporter),
          read_options_(read_options_of(arguments)),
          is_for_print_(is_for_print) {}

    void read(const std::vector<std::string>& operands) {
        // A pipe can be read only once, and whether it holds a stored pack shows only when it has all been read.
        std::vector<NamedText> inputs;
        std::vector<std::optional<pack::Pack>> stored;
        for (const std::string& operand : operands) {
            const NamedText& input = inputs.emplace_back(read_whole(arguments_, operand, io::max_document_bytes));
            stored.push_back(pack::from_json(input.text, input.file, [&](std::string_view cause) {
                reporter_.report(Outcome::done, base::located(input.file, 0, cause) + "; left out");
            }));
        }
        const bool are_all_stored = std::ranges::all_of(stored, [](const auto& each) { return each.has_value(); });
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            const auto is_alike = [&](const std::optional<pack::Pack>& other) {
                return are_alike(*stored[index], *other);
            };
            if (are_all_stored && std::ranges::count_if(stored, is_alike) == 1) {
                adopt(*stored[index], inputs[index].file);
                continue;
            }
            for_each_record(
                io::ChunkReader::from_text(std::move(inputs[index].text), inputs[index].file, read_options_),
                [&](const Record& record, const std::string& file) { add(record, file, stored[index].has_value()); });
        }
    }

    [[nodiscard]] std::vector<pack::Pack> finish(std::span<const Puzzle> earlier) && {
        std::vector<pack::Pack> packs;
        for (Group& group : groups_) {
            check(group, earlier);
            if (arguments_.cancelled()) return {};
            if (!group.pack.entries.empty()) packs.push_back(std::move(group.pack));
        }
        if (reporter_.outcome() == Outcome::failed) {
            reporter_.problem(Outcome::failed, "no pack was written; `skip_bad` would leave out the bad puzzles");
            return {};
        }
        if (packs.empty() && reporter_.outcome() == Outcome::done) throw Error("no puzzle is left to make a pack from");
        std::uint64_t number = 0;
        for (std::size_t index = 0; packs.size() > 1 && index < packs.size(); ++index) {
            for (pack::Entry& entry : packs[index].entries) entry.number = ++number;
        }
        return packs;
    }

private:
    void check(Group& group, std::span<const Puzzle> earlier) {
        std::vector<pack::Entry>& entries = group.pack.entries;
        for (std::size_t index = 0; insists_on_explainer(arguments_) && index < entries.size(); ++index)
            check_explainer_can_grade(entries[index].as_puzzle());
        const auto is_on_another_scale = [this](const pack::Entry& entry) {
            return arguments_.has("scale") && (!entry.grading || entry.grading->scale != scale_of(arguments_));
        };
        const bool is_graded_afresh = !group.is_stored || std::ranges::any_of(entries, is_on_another_scale);
        ValidateOptions options{.grade = is_graded_afresh && !arguments_.has("ungraded"),
                                .distinct = arguments_.has("distinct"),
                                .threads = threads_of(arguments_),
                                .isa = isa_of(arguments_),
                                .budget = budget_of(arguments_),
                                .scale = scale_of(arguments_)};
        options.exclude = read_excluded_puzzles(arguments_, group.pack.geometry, reporter_);
        std::ranges::copy_if(earlier, std::back_inserter(options.exclude),
                             [&](const Puzzle& puzzle) { return puzzle.geometry() == group.pack.geometry; });
        const std::vector<Rejection> rejections = validate(entries, options);
        if (arguments_.cancelled()) return;
        for (const auto& [index, flaw, cause] : rejections)
            leave_out(group.origins[index].place, flaw, cause + group.origins[index].note);
        if (is_graded_afresh) pack::put_in_order(entries);
    }

    void adopt(const pack::Pack& stored, const std::string& file) {
        Group& group = groups_.emplace_back(Group{.pack = stored, .is_stored = true});
        if (const auto alphabet = arguments_.text("symbols"))
            group.pack.symbols = pack::parse_symbols(stored.geometry, *alphabet);
        if (arguments_.has("rules"))
            throw Error("`rules` cannot be added to a stored pack, whose puzzles have their own");
        group.pack.entries.clear();
        for (const pack::Entry& entry : stored.entries) {
            const std::string place = base::located(file, 0, fmt::format("puzzle {}: ", entry.number));
            if (const std::string cause = why_unprintable(entry.rules); !cause.empty()) {
                leave_out(place, Flaw::unfit, cause);
                continue;
            }
            group.origins.push_back({place, ""});
            group.pack.entries.push_back(entry);
            if (arguments_.has("ungraded")) group.pack.entries.back().grading.reset();
        }
    }

    void add(const Record& record, const std::string& file, bool is_from_pack) {
        const std::string place = base::located(file, record.line, "");
        reporter_.warn(file, record);
        if (const std::string cause = misfit(record, is_from_pack); !cause.empty()) {
            leave_out(place, Flaw::unfit, cause);
            return;
        }
        const Puzzle& puzzle = record.puzzle;
        const Geometry geometry = puzzle.geometry();
        auto group = std::ranges::find_if(
            groups_, [&](const Group& each) { return !each.is_stored && each.pack.geometry == geometry; });
        if (group == groups_.end()) {
            const Symbols symbols =
                pack::choose_symbols(geometry, record.symbols.alphabet().substr(0, geometry.side()));
            group = groups_.insert(group, {.pack = {.geometry = geometry, .symbols = symbols}});
        }
        pack::check_count(++count_);
        // A variant's marks are among its clues.
        const bool keeps_marks = arguments_.has("candidates") || puzzle.is_variant();
        group->pack.entries.push_back({.id = record.id,
                                       .puzzle = puzzle.givens,
                                       .solution = Grid(geometry),
                                       .marks = keeps_marks ? puzzle.marks : std::vector<DigitSet>(),
                                       .rules = puzzle.rules});
        group->origins.push_back({place, record.note.empty() ? "" : "; " + record.note});
        if (!keeps_marks && !puzzle.marks.empty()) {
            reporter_.report(Outcome::done,
                             place + "a pack keeps only the givens, not pencil marks, unless `candidates` is given");
        }
    }

    [[nodiscard]] std::string why_unprintable(const Rules& rules) const {
        return is_for_print_ ? variants::why_unprintable(rules) : "";
    }

    /// Why the record cannot join a pack, if it cannot. Among loose puzzles, one of another size is likely a mistake.
    [[nodiscard]] std::string misfit(const Record& record, bool is_from_pack) {
        if (!record.is_valid()) return record.error;
        const Geometry geometry = record.puzzle.geometry();
        if (geometry.side() > pack::max_side) return fmt::format("a pack holds grids up to {0}x{0}", pack::max_side);
        if (is_from_pack || record.puzzle.is_variant()) return why_unprintable(record.puzzle.rules);
        if (!loose_geometry_) loose_geometry_ = geometry;
        if (geometry == *loose_geometry_) return "";
        return fmt::format(
            "a pack holds one size, and this {0}x{0} with {1} boxes follows a {2}x{2} with {3} boxes; "
            "make a JSON pack of each size, and give those together",
            geometry.side(), geometry.box_name(), loose_geometry_->side(), loose_geometry_->box_name());
    }

    void leave_out(const std::string& place, Flaw flaw, const std::string& cause) {
        if (flaw == Flaw::unwanted || arguments_.has("skip_bad")) {
            reporter_.report(Outcome::done, place + cause + "; left out");
        } else {
            reporter_.report(flaw == Flaw::timeout ? Outcome::limited : Outcome::failed, place + cause);
        }
    }

    const Arguments& arguments_;
    Reporter& reporter_;
    ReadOptions read_options_;
    bool is_for_print_;
    std::vector<Group> groups_;
    /// Of the first plain puzzle that is in no stored pack.
    std::optional<Geometry> loose_geometry_;
    std::uint64_t count_ = 0;
};

}  // namespace

std::vector<pack::Pack> packs_from_inputs(const Arguments& arguments, Reporter& reporter,
                                          std::span<const Puzzle> earlier, bool is_for_print) {
    if (arguments.inputs.empty() && !arguments.environment.is_command_line) {
        throw Error(
            "the field `mix` is missing; it is written as in easy=10,hard=5. `count` or `puzzle` will do instead");
    }
    refuse_generator_options(arguments);
    PackCollector collector(arguments, reporter, is_for_print);
    collector.read(inputs_of(arguments));
    return std::move(collector).finish(earlier);
}

}  // namespace quadrille::service
