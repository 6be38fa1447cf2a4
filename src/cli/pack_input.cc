#include "cli/pack_input.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/message.h"
#include "cli/flags.h"
#include "cli/generate_flags.h"
#include "cli/input.h"
#include "cli/signals.h"
#include "io/limits.h"
#include "io/stream/decode.h"
#include "io/stream/decompress.h"
#include "pack/pack_json.h"
#include "pack/validate.h"
#include "quadrille/error.h"

namespace quadrille::cli {
namespace {

struct WholeInput {
    std::string name;
    std::string text;
};

/// A pipe can be read only once, and whether it holds a stored pack shows only when it has all been read.
WholeInput read_whole_input(const std::string& operand) {
    std::error_code ignored;
    if (looks_like_puzzle(operand) && !std::filesystem::exists(operand, ignored)) return {"<argument>", operand};
    WholeInput input{operand == "-" ? "<stdin>" : operand, {}};
    try {
        const auto source = io::decoded(io::decompressed(io::file_source(operand, &stop_flag())));
        std::string piece(io::mebibyte / 16, '\0');
        while (const std::size_t size = source->read(piece, io::Wait::forever).value_or(0)) {
            input.text.append(piece, 0, size);
            if (input.text.size() > io::max_document_bytes) {
                throw Error(
                    fmt::format("an input to a pack may be at most {} MiB", io::max_document_bytes / io::mebibyte));
            }
        }
    } catch (const Error& error) {
        throw InputError(input.name, 0, error.what());
    }
    return input;
}

class PackCollector {
public:
    PackCollector(const Arguments& arguments, Console& console)
        : arguments_(arguments), console_(console), read_options_(read_options_of(arguments)) {}

    void read(const std::string& operand, bool is_alone) {
        WholeInput input = read_whole_input(operand);
        std::optional<pack::Pack> stored = pack::from_json(input.text, input.name);
        if (stored && is_alone) {
            adopt(std::move(*stored), input.name);
            return;
        }
        io::ChunkReader reader = io::ChunkReader::from_text(std::move(input.text), input.name, read_options_);
        std::vector<Record> records;
        for (io::Chunk chunk; reader.next(chunk, records_at_once);) {
            chunk.parse(records);
            for (const Record& record : records) add(record, input.name);
        }
    }

    [[nodiscard]] std::optional<pack::Pack> finish() && {
        const pack::ValidateOptions options{.grade = !is_stored_ && !arguments_.has("--ungraded"),
                                            .distinct = arguments_.has("--distinct"),
                                            .exclude = read_excluded(arguments_, pack_.geometry, console_),
                                            .threads = threads_of(arguments_),
                                            .isa = isa_of(arguments_),
                                            .budget = budget_of(arguments_)};
        const std::vector<pack::Rejection> rejections = pack::validate(pack_.entries, options);
        if (stop_flag()) return std::nullopt;
        for (const auto& [index, flaw, cause] : rejections)
            leave_out(origins_[index].place, flaw, cause + origins_[index].note);
        if (console_.outcome() == Outcome::failed) {
            console_.problem(Outcome::failed, "no pack was written; --skip-bad would leave out the bad puzzles");
            return std::nullopt;
        }
        if (pack_.entries.empty() && console_.outcome() == Outcome::done)
            throw Error("no puzzle is left to make a pack from");
        if (!is_stored_) pack::put_in_order(pack_.entries);
        return std::move(pack_);
    }

private:
    static constexpr std::size_t records_at_once = 512;

    /// Where an entry came from, and what to add to any complaint about it.
    struct Origin {
        std::string place;
        std::string note;
    };

    void adopt(pack::Pack stored, const std::string& file) {
        pack_ = std::move(stored);
        is_stored_ = true;
        if (const auto alphabet = arguments_.text("--symbols")) {
            pack_.symbols = pack::parse_symbols(pack_.geometry, *alphabet);
        }
        for (pack::Entry& entry : pack_.entries) {
            origins_.push_back({fmt::format("{}: puzzle {}: ", file, entry.number), ""});
            if (arguments_.has("--ungraded")) entry.grading.reset();
        }
    }

    void add(const Record& record, const std::string& file) {
        const std::string place = base::located(file, record.line, "");
        if (const std::string cause = misfit(record); !cause.empty()) {
            leave_out(place, pack::Flaw::unfit, cause);
            return;
        }
        const Geometry geometry = record.puzzle.geometry();
        if (pack_.entries.empty()) {
            pack_.geometry = geometry;
            pack_.symbols = pack::choose_symbols(geometry, record.symbols.alphabet().substr(0, geometry.side()));
        }
        pack::check_count(pack_.entries.size() + 1);
        pack_.entries.push_back({.id = record.id, .puzzle = record.puzzle.givens, .solution = Grid(geometry)});
        const std::string note =
            record.puzzle.marks.empty() ? record.note : "a pack keeps only the givens, not pencil marks";
        origins_.push_back({place, note.empty() ? "" : "; " + note});
    }

    /// Why the record cannot join the pack, if it cannot.
    [[nodiscard]] std::string misfit(const Record& record) const {
        if (!record.is_valid()) return record.error;
        const Geometry geometry = record.puzzle.geometry();
        if (geometry.side() > pack::max_side) return fmt::format("a pack holds grids up to {0}x{0}", pack::max_side);
        if (pack_.entries.empty() || geometry == pack_.geometry) return "";
        return fmt::format("a pack holds one size, and this {0}x{0} with {1} boxes follows a {2}x{2} with {3} boxes",
                           geometry.side(), geometry.box_name(), pack_.geometry.side(), pack_.geometry.box_name());
    }

    void leave_out(const std::string& place, pack::Flaw flaw, const std::string& cause) {
        if (flaw == pack::Flaw::unwanted || arguments_.has("--skip-bad")) {
            console_.report(Outcome::done, place + cause + "; left out");
        } else {
            console_.report(flaw == pack::Flaw::timeout ? Outcome::limited : Outcome::failed, place + cause);
        }
    }

    const Arguments& arguments_;
    Console& console_;
    ReadOptions read_options_;
    pack::Pack pack_;
    /// One for each entry.
    std::vector<Origin> origins_;
    bool is_stored_ = false;
};

}  // namespace

std::optional<pack::Pack> pack_from_inputs(const Arguments& arguments, Console& console) {
    PackCollector collector(arguments, console);
    const std::vector<std::string> operands = inputs_of(arguments);
    try {
        for (const std::string& operand : operands) collector.read(operand, operands.size() == 1);
    } catch (const io::Cancelled&) {
        return std::nullopt;
    }
    return std::move(collector).finish();
}

}  // namespace quadrille::cli
