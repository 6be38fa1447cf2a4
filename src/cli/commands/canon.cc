#include "quadrille/canon.h"

#include <memory>

#include "cli/command.h"
#include "cli/corpus.h"
#include "quadrille/error.h"
#include "quadrille/write.h"

namespace quadrille::cli {
namespace {

class CanonAnswerer final : public Answerer {
public:
    void answer(const Record& record, std::size_t /*index*/, Reply& reply) override {
        if (!record.puzzle.marks.empty()) throw Error("a pencil-mark puzzle has no canonical form");
        const Puzzle least{canonical_form(record.puzzle.givens)};
        // Not in the input's symbols, since puzzles that differ only in those must come out the same.
        const Symbols symbols = Symbols::usual(least.geometry());
        if (!reply.wants_text()) {
            reply.add({.id = record.id, .symbols = symbols, .puzzle = &least});
            return;
        }
        if (reply.wants_drawing()) reply.text() += draw_grid(least.givens, symbols);
        symbols.append(reply.text(), least.givens);
        reply.text() += '\n';
    }
};

void run_canon(const Arguments& arguments, Console& console) {
    run_corpus(arguments, console,
               {.make_answerer = [] { return std::make_unique<CanonAnswerer>(); },
                .columns = {io::Key::id, io::Key::puzzle, io::Key::error}});
}

}  // namespace

Command canon_command() {
    return {.name = "canon",
            .summary = "Give the form that all equivalent puzzles share",
            .operands = "[FILE...]",
            .description =
                "Prints the least of all the puzzles that relabelling digits, reordering bands,\n"
                "stacks and their lines, and transposing can make, with an empty cell lowest.\n"
                "Two puzzles are equivalent exactly when these are equal. For 9x9 and smaller.",
            .options = corpus_options(),
            .examples = {"quadrille canon puzzles.txt", "quadrille canon volume1.json volume2.json | sort | uniq -d"},
            .run = run_canon};
}

}  // namespace quadrille::cli
