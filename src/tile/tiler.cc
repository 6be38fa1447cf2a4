#include <mutex>

#include "tile/classes.h"
#include "tile/figure.h"

namespace quadrille {

struct Tiler::Tables {
    Tables(TileBoard board, std::vector<TilePiece> pieces)
        : placements(std::move(board), std::move(pieces)), obstacle(find_obstacle(placements)) {
        impossible.add_item();
    }

    /// Symmetries take time and memory that most questions do not need.
    const tile::Classes& classes() {
        std::call_once(has_classes, [this] {
            its_classes = std::make_unique<tile::Classes>(placements.problem, find_symmetries(placements));
        });
        return *its_classes;
    }

    [[nodiscard]] bool wants_classes(Tilings which) const { return which == Tilings::distinct && obstacle.empty(); }
    /// The engine still checks the settings of a search that cannot succeed.
    [[nodiscard]] const CoverProblem& searched() const { return obstacle.empty() ? placements.problem : impossible; }

    tile::Placements placements;
    std::string obstacle;
    CoverProblem impossible;
    std::once_flag has_classes;
    std::unique_ptr<tile::Classes> its_classes;
};

Tiler::Tiler(TileBoard board, std::vector<TilePiece> pieces)
    : tables_(std::make_shared<Tables>(std::move(board), std::move(pieces))) {}

const TileBoard& Tiler::board() const { return tables_->placements.board; }
std::span<const TilePiece> Tiler::pieces() const { return tables_->placements.pieces; }
const CoverProblem& Tiler::problem() const { return tables_->placements.problem; }
const std::string& Tiler::obstacle() const { return tables_->obstacle; }
std::size_t Tiler::symmetry_count() const { return tables_->classes().group().size(); }

TilePlacement Tiler::placement(CoverIndex option) const {
    const tile::Placements& placements = tables_->placements;
    TilePlacement placement{placements.piece_of(option), {}};
    for (const CoverUse use : placements.cells_of(option)) placement.cells.push_back(placements.cells[use.item]);
    return placement;
}

CoverProblem Tiler::reduced_problem() const {
    std::vector<bool> is_allowed(problem().option_count());
    for (const tile::Part& part : split_by_symmetry(problem(), tables_->classes().group(), 1)) {
        for (std::size_t option = 0; option < is_allowed.size(); ++option)
            is_allowed[option] = is_allowed[option] || part.is_allowed[option];
    }
    return tile::restricted(problem(), is_allowed).problem;
}

CoverResult Tiler::visit(Tilings which, const CoverVisitor& visitor, const CoverSettings& settings) const {
    return tables_->wants_classes(which) ? tables_->classes().visit(visitor, settings)
                                         : visit_covers(tables_->searched(), visitor, settings);
}

CoverResult Tiler::count(Tilings which, const CoverSettings& settings) const {
    return tables_->wants_classes(which) ? tables_->classes().count(settings)
                                         : count_covers(tables_->searched(), settings);
}

CoverResult Tiler::sample(Tilings which, std::uint64_t samples, const CoverVisitor& visitor,
                          const CoverSettings& settings) const {
    return tables_->wants_classes(which) ? tables_->classes().sample(samples, visitor, settings)
                                         : sample_covers(tables_->searched(), samples, visitor, settings);
}

CoverEstimate Tiler::estimate(Tilings which, std::uint64_t probes, const CoverSettings& settings) const {
    return tables_->wants_classes(which) ? tables_->classes().estimate(probes, settings)
                                         : estimate_covers(tables_->searched(), probes, settings.seed, settings);
}

std::string Tiler::draw(std::span<const CoverIndex> tiling) const { return tile::Figure(*this, tiling).text(false); }

}  // namespace quadrille
