#include "quadrille/canon.h"

#include "quadrille/error.h"
#include "service/puzzles/answerer.h"
#include "sudoku/validate.h"

namespace quadrille::service {
namespace {

class CanonAnswerer final : public Answerer {
public:
    Answer answer(const Record& record, std::size_t /*index*/) override {
        sudoku::validate(record.puzzle);
        if (!record.puzzle.marks.empty()) throw Error("a pencil-mark puzzle has no canonical form");
        least_ = {canonical_form(record.puzzle.givens)};
        // Not in the input's symbols, since puzzles that differ only in those must come out the same.
        return {{.id = record.id, .symbols = Symbols::usual(least_.geometry()), .puzzle = &least_}};
    }

private:
    Puzzle least_;
};

}  // namespace

AnswererMaker canon_answerers(const Arguments& /*arguments*/) {
    return [] { return std::make_unique<CanonAnswerer>(); };
}

}  // namespace quadrille::service
