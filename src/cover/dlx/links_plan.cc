#include "cover/dlx/links_plan.h"

#include "cover/dlx/dancing_links.h"

namespace quadrille::cover {
namespace {

class LinksEngine final : public Engine {
public:
    explicit LinksEngine(const Matrix& matrix) : links_(matrix) {}

    void search(SearchPath& path, const Visitor& visit, SearchTotals& totals) override {
        const std::uint64_t updates = links_.work().updates;
        const auto count = [&](std::span<const Index> options) {
            totals.solutions += 1;
            return !visit || visit(options);
        };
        links_.search(count, path);
        totals.updates += links_.work().updates - updates;
    }

private:
    DancingLinks links_;
};

}  // namespace

SearchPlan plan_links(Matrix matrix) {
    auto shared = std::make_shared<const Matrix>(std::move(matrix));
    return {.strategy = "dlx", .matrix = shared, .make_engine = [shared] {
                return std::make_unique<LinksEngine>(*shared);
            }};
}

}  // namespace quadrille::cover
