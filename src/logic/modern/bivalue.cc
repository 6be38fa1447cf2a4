// Patterns of cells with two candidates.
//
// A W-wing is two cells {x,z}, each seeing one end of a conjugate pair on x. If both were x, the pair's house would
// have no x, so one of them is z. A remote pair is a path of cells {a,b}, each seeing the next. They alternate, so two
// that are an odd number of steps apart hold a and b between them.

#include "logic/modern/finders.h"
#include "logic/patterns/patterns.h"

namespace quadrille::logic::modern {
namespace {

void offer_w_wings(const Request& request, int first, int second, int linked) {
    const Board& board = request.board;
    const Layout& layout = board.layout();
    const int cleared = lowest(board.candidates(first) & ~bit(linked));
    const CellSet targets = board.cells_with(cleared) & layout.peers(first) & layout.peers(second);
    if (targets.empty()) return;
    for (const auto& [house, ends] : board.conjugate_pairs(linked)) {
        // The two cells do not see each other, so neither is an end that sees the other.
        const int near = layout.sees(ends[0], first) && layout.sees(ends[1], second) ? 0 : 1;
        if (!layout.sees(ends[near], first) || !layout.sees(ends[1 - near], second)) continue;
        Deduction step(Technique::w_wing);
        step.digits = bit(cleared);
        step.bases = house_bit(house);
        for (const int cell : {first, second, ends[near], ends[1 - near]}) step.add_cell(cell);
        step.set_parts({{{CellSet::of(first), cleared},
                         {CellSet::of(first), linked},
                         {CellSet::of(ends[near]), linked},
                         {CellSet::of(ends[1 - near]), linked},
                         {CellSet::of(second), linked},
                         {CellSet::of(second), cleared}}});
        step.remove(board.marks(), targets, step.digits);
        request.findings.offer(std::move(step));
    }
}

CellSet twins_of(const Board& board, int cell) {
    CellSet twins = board.bivalue_cells();
    for (const int digit : SetBits(board.candidates(cell))) twins &= board.cells_with(digit);
    return twins;
}

class RemotePairSearch {
public:
    RemotePairSearch(const Request& request, Mask digits) : request_(request), board_(request.board), digits_(digits) {
        for (const int digit : SetBits(digits)) holders_ |= board_.cells_with(digit);
    }

    /// Goes on to `cell`, and from there through any of `left`. `targets` are those of the path so far.
    void extend(int cell, CellSet left, CellSet targets) {
        if (++paths_ > most_paths) return;
        const Layout& layout = board_.layout();
        left.erase(cell);
        path_.push_back(cell);
        for (int earlier = static_cast<int>(path_.size()) - 4; earlier >= 0; earlier -= 2) {
            targets |= layout.peers(cell) & layout.peers(path_[earlier]) & holders_;
        }
        if (path_.size() % 2 == 0 && path_.front() < cell && !targets.empty()) offer(targets);
        for (const int next : left& layout.peers(cell)) extend(next, left, targets);
        path_.pop_back();
    }

private:
    /// A grid that is nearly all one pair has exponentially many paths, with nothing new in them.
    static constexpr int most_paths = 2'000;

    void offer(const CellSet& targets) {
        Deduction step(Technique::remote_pair);
        step.digits = digits_;
        Parts parts;
        int digit = lowest(digits_);
        for (const int cell : path_) {
            step.add_cell(cell);
            parts.nodes.push_back({CellSet::of(cell), digit});
            digit = lowest(digits_ & ~bit(digit));
            parts.nodes.push_back({CellSet::of(cell), digit});
        }
        step.set_parts(std::move(parts));
        step.remove(board_.marks(), targets, digits_);
        request_.findings.offer(std::move(step));
    }

    const Request& request_;
    const Board& board_;
    Mask digits_;
    CellSet holders_;
    SmallList<int, 16> path_;
    int paths_ = 0;
};

}  // namespace

void find_pivot_wing(const Request& request) {
    (request.technique == Technique::xy_wing ? find_xy_wings : find_xyz_wings)(request.board.marks(), request.findings);
}

void find_w_wing(const Request& request) {
    const Board& board = request.board;
    for (const int first : board.bivalue_cells()) {
        for (const int second : twins_of(board, first) - board.layout().peers(first)) {
            if (second <= first) continue;
            for (const int linked : SetBits(board.candidates(first))) offer_w_wings(request, first, second, linked);
        }
    }
}

void find_remote_pair(const Request& request) {
    for (const int first : request.board.bivalue_cells()) {
        const CellSet twins = twins_of(request.board, first);
        if (twins.size() >= 4) RemotePairSearch(request, request.board.candidates(first)).extend(first, twins, {});
    }
}

}  // namespace quadrille::logic::modern
