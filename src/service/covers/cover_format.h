// The results of `cover`, in each format.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "quadrille/cover.h"
#include "service/options/values.h"

namespace quadrille::service {

/// The share of a cost that a lower bound leaves unproved.
[[nodiscard]] double gap_between(std::uint64_t cost, std::uint64_t lower_bound);

/// Each result comes with its line ends. Options are numbered from 1.
class CoverFormat {
public:
    /// With `spells`, options are written out. The problem must outlive this object.
    CoverFormat(const CoverProblem& problem, Format format, bool spells);

    /// What goes before a list of solutions.
    [[nodiscard]] std::string listing_header() const;
    void append_solution(std::string& text, std::span<const CoverIndex> options) const;

    [[nodiscard]] std::string count(const CoverResult& result) const;
    [[nodiscard]] std::string cheapest(const CheapestCovers& result) const;
    [[nodiscard]] std::string estimate(const CoverEstimate& result) const;

private:
    /// A solution's fields, with nothing before or after them.
    void append_fields(std::string& text, std::span<const CoverIndex> options, bool with_cost) const;
    /// One of the cheapest, or null for the result that there is none.
    [[nodiscard]] std::string ranked(const CoverSolution* solution, const CheapestCovers& result) const;
    [[nodiscard]] std::string spelled(std::span<const CoverIndex> options) const;

    const CoverProblem& problem_;
    Format format_;
    bool spells_;
    std::vector<std::string> spellings_;
    bool has_costs_ = false;
};

}  // namespace quadrille::service
