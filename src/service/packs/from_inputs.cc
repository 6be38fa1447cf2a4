// Making a pack from puzzles that a user gives.
#include <fmt/core.h>

#include <algorithm>

#include "base/message.h"
#include "io/limits.h"
#include "service/input.h"
#include "service/options/values.h"
#include "service/packs/request.h"
#include "service/packs/validate.h"

namespace quadrille::service {
namespace {

class PackCollector {
public:
    PackCollector(const Arguments& arguments, Reporter& reporter)
        : arguments_(arguments), reporter_(reporter), read_options_(read_options_of(arguments)) {}

    void read(const std::string& operand, bool is_alone) {
        // A pipe can be read only once, and whether it holds a stored pack shows only when it has all been read.
        NamedText input = read_whole(arguments_, operand, io::max_document_bytes);
        std::optional<pack::Pack> stored = pack::from_json(input.text, input.file, [&](std::string_view cause) {
            reporter_.report(Outcome::done, base::located(input.file, 0, cause) + "; left out");
        });
        if (stored && is_alone) return adopt(std::move(*stored), input.file);
        for_each_record(io::ChunkReader::from_text(std::move(input.text), input.file, read_options_),
                        [this](const Record& record, const std::string& file) { add(record, file); });
    }

    [[nodiscard]] std::optional<pack::Pack> finish() && {
        const bool is_graded_afresh = !is_stored_ || is_on_another_scale();
        const ValidateOptions options{.grade = is_graded_afresh && !arguments_.has("ungraded"),
                                      .distinct = arguments_.has("distinct"),
                                      .exclude = read_excluded_puzzles(arguments_, pack_.geometry, reporter_),
                                      .threads = threads_of(arguments_),
                                      .isa = isa_of(arguments_),
                                      .budget = budget_of(arguments_),
                                      .scale = scale_of(arguments_)};
        const std::vector<Rejection> rejections = validate(pack_.entries, options);
        if (arguments_.cancelled()) return std::nullopt;
        for (const auto& [index, flaw, cause] : rejections)
            leave_out(origins_[index].place, flaw, cause + origins_[index].note);
        if (reporter_.outcome() == Outcome::failed) {
            reporter_.problem(Outcome::failed, "no pack was written; `skip_bad` would leave out the bad puzzles");
            return std::nullopt;
        }
        if (pack_.entries.empty() && reporter_.outcome() == Outcome::done)
            throw Error("no puzzle is left to make a pack from");
        if (is_graded_afresh) pack::put_in_order(pack_.entries);
        return std::move(pack_);
    }

private:
    /// Where an entry came from, and what to add to any complaint about it.
    struct Origin {
        std::string place;
        std::string note;
    };

    [[nodiscard]] bool is_on_another_scale() const {
        return arguments_.has("scale") && std::ranges::any_of(pack_.entries, [this](const pack::Entry& entry) {
                   return !entry.grading || entry.grading->scale != scale_of(arguments_);
               });
    }

    void adopt(pack::Pack stored, const std::string& file) {
        pack_ = std::move(stored);
        is_stored_ = true;
        if (const auto alphabet = arguments_.text("symbols")) {
            pack_.symbols = pack::parse_symbols(pack_.geometry, *alphabet);
        }
        for (pack::Entry& entry : pack_.entries) {
            origins_.push_back({base::located(file, 0, fmt::format("puzzle {}: ", entry.number)), ""});
            if (arguments_.has("ungraded")) entry.grading.reset();
        }
    }

    void add(const Record& record, const std::string& file) {
        const std::string place = base::located(file, record.line, "");
        if (const std::string cause = misfit(record); !cause.empty()) {
            leave_out(place, Flaw::unfit, cause);
            return;
        }
        const Geometry geometry = record.puzzle.geometry();
        if (pack_.entries.empty()) {
            pack_.geometry = geometry;
            pack_.symbols = pack::choose_symbols(geometry, record.symbols.alphabet().substr(0, geometry.side()));
        }
        pack::check_count(pack_.entries.size() + 1);
        pack_.entries.push_back({.id = record.id, .puzzle = record.puzzle.givens, .solution = Grid(geometry)});
        origins_.push_back({place, record.note.empty() ? "" : "; " + record.note});
        if (arguments_.has("candidates")) {
            pack_.entries.back().marks = record.puzzle.marks;
        } else if (!record.puzzle.marks.empty()) {
            reporter_.report(Outcome::done,
                             place + "a pack keeps only the givens, not pencil marks, unless `candidates` is given");
        }
    }

    /// Why the record cannot join the pack, if it cannot.
    [[nodiscard]] std::string misfit(const Record& record) const {
        if (!record.is_valid()) return record.error;
        if (record.puzzle.is_variant()) return "a pack cannot hold a variant Sudoku";
        const Geometry geometry = record.puzzle.geometry();
        if (geometry.side() > pack::max_side) return fmt::format("a pack holds grids up to {0}x{0}", pack::max_side);
        if (pack_.entries.empty() || geometry == pack_.geometry) return "";
        return fmt::format("a pack holds one size, and this {0}x{0} with {1} boxes follows a {2}x{2} with {3} boxes",
                           geometry.side(), geometry.box_name(), pack_.geometry.side(), pack_.geometry.box_name());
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
    pack::Pack pack_;
    /// One for each entry.
    std::vector<Origin> origins_;
    bool is_stored_ = false;
};

}  // namespace

std::optional<pack::Pack> pack_from_inputs(const Arguments& arguments, Reporter& reporter) {
    PackCollector collector(arguments, reporter);
    const std::vector<std::string> operands = inputs_of(arguments);
    for (const std::string& operand : operands) collector.read(operand, operands.size() == 1);
    return std::move(collector).finish();
}

}  // namespace quadrille::service
