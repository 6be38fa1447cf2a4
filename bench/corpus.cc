#include "corpus.h"

#include <filesystem>

#include "quadrille/read.h"

namespace quadrille::bench {

std::string dataset_path(const std::string& name) { return QUADRILLE_SOURCE_DIR "/datasets/" + name; }

std::vector<Puzzle> load_corpus(const std::string& name) {
    std::string path = dataset_path(name + ".txt");
    if (!std::filesystem::exists(path)) path = QUADRILLE_SOURCE_DIR "/../shared/corpora/" + name + ".txt";
    std::vector<Puzzle> puzzles;
    if (!std::filesystem::exists(path)) return puzzles;
    Reader reader(path);
    for (Record record; reader.next(record);) puzzles.push_back(record.puzzle);
    return puzzles;
}

}  // namespace quadrille::bench
