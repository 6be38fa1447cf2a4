#include "compare/run/corpus.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <functional>

#include "base/embedded_file.h"
#include "base/message.h"
#include "quadrille/error.h"

namespace quadrille::base {
std::span<const EmbeddedFile> bundled_datasets();
}  // namespace quadrille::base

namespace quadrille::compare {
namespace {

template <class Values>
void absorb(std::uint64_t& digest, const Values& values) {
    for (const auto value : values) digest = base::mix(digest + static_cast<std::uint64_t>(value) + 1);
}

}  // namespace

void CorpusBuilder::add(const Record& record) {
    const Geometry geometry = record.puzzle.geometry();
    auto corpus = std::ranges::find_if(corpora_, [&](const Corpus& each) {
        return each.puzzles[0].geometry() == geometry && each.has_variants() == record.puzzle.is_variant();
    });
    if (corpus == corpora_.end()) {
        // Outside solvers expect 1 to 9, whatever the file used.
        corpus = corpora_.insert(corpus, {.name = {}, .symbols = geometry.is_classic() ? Symbols() : record.symbols});
    }
    absorb(corpus->digest, record.puzzle.givens.digits());
    absorb(corpus->digest, record.puzzle.marks);
    for (const Clue& clue : record.puzzle.rules.clues()) {
        absorb(corpus->digest, clue.rule);
        absorb(corpus->digest, clue.cells);
        absorb(corpus->digest, clue.values);
    }
    ++corpus->size;
    // Reservoir sampling: the nth puzzle takes a random place with a chance of `sample_` in n.
    if (corpus->puzzles.size() < sample_) {
        corpus->puzzles.push_back(record.puzzle);
        corpus->lines.push_back(record.line);
    } else if (const std::uint64_t place = random_.below(corpus->size); place < sample_) {
        corpus->puzzles[place] = record.puzzle;
        corpus->lines[place] = record.line;
    }
}

std::vector<Corpus> CorpusBuilder::finish(const std::string& name) && {
    for (Corpus& corpus : corpora_) {
        const Geometry geometry = corpus.puzzles[0].geometry();
        std::string shape =
            geometry.has_boxes() ? geometry.box_name() + " boxes" : fmt::format("{0}x{0} regions", geometry.side());
        if (geometry.corners().size() > 1)
            shape = fmt::format("{} grids, {} cells", geometry.corners().size(), geometry.cell_count());
        if (geometry.is_plain() && corpus.has_variants()) shape += ", variants";
        corpus.name = corpora_.size() == 1 ? name : fmt::format("{} ({})", name, shape);
    }
    return std::move(corpora_);
}

Corpus cover_corpus(std::string name, CoverProblem problem) {
    Corpus corpus{.name = std::move(name), .size = 1};
    absorb(corpus.digest, write_dlx(problem));
    corpus.problem = std::move(problem);
    return corpus;
}

std::vector<std::string> dataset_names() {
    std::vector<std::string> names;
    for (const base::EmbeddedFile& file : base::bundled_datasets()) names.push_back(corpus_name(file.name));
    return names;
}

Corpus load_dataset(std::string_view name, std::size_t sample, std::uint64_t seed) {
    for (const base::EmbeddedFile& file : base::bundled_datasets()) {
        if (corpus_name(file.name) != name) continue;
        if (file.name.ends_with(".dlx")) return cover_corpus(std::string(name), read_dlx(file.bytes));
        CorpusBuilder builder(sample, seed);
        for (const Record& record : parse_records(file.bytes)) builder.add(record);
        return std::move(std::move(builder).finish(std::string(name)).front());
    }
    throw Error(fmt::format("unknown dataset {}; choose from {}", base::quoted(name),
                            base::listed(dataset_names(), std::identity{})));
}

std::string unpacked_name(std::string_view path) {
    const std::filesystem::path name = std::filesystem::path(path).filename();
    return name.extension() == ".gz" || name.extension() == ".zst" ? name.stem() : name;
}

std::string corpus_name(std::string_view path) { return std::filesystem::path(unpacked_name(path)).stem(); }

}  // namespace quadrille::compare
