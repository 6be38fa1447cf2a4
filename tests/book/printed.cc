#include "printed.h"

#include <algorithm>
#include <boost/algorithm/string/erase.hpp>
#include <cstdlib>
#include <sstream>
#include <stdexcept>

#include "quadrille/error.h"
#include "support/process.h"
#include "support/puzzles.h"

namespace quadrille::tests {
namespace {

/// Reads the next picture of a stream of binary PGM files.
Bounds next_ink(std::istream& stream) {
    std::string magic;
    int width = 0;
    int height = 0;
    int white = 0;
    stream >> magic >> width >> height >> white;
    stream.get();
    Bounds ink{.left = static_cast<double>(width), .top = static_cast<double>(height)};
    std::string row(width, '\0');
    for (int y = 0; y < height; ++y) {
        stream.read(row.data(), width);
        const std::size_t first = row.find_first_not_of('\xff');
        if (first == std::string::npos) continue;
        ink = {.left = std::min(ink.left, static_cast<double>(first)),
               .top = std::min<double>(ink.top, y),
               .right = std::max(ink.right, static_cast<double>(row.find_last_not_of('\xff') + 1)),
               .bottom = y + 1.0};
    }
    return ink.right == 0 ? Bounds{} : ink;
}

}  // namespace

Printed::Printed(std::string_view pdf) : path_(folder_.write("book.pdf", pdf)) {
    std::istringstream pages(run({"pdftotext", "-raw"}, {"-"}));
    for (std::string page; std::getline(pages, page, '\f');)
        texts_.push_back(page.ends_with('\n') ? page : page + '\n');
}

Printed::Printed(const pack::Pack& pack, const pack::PageOptions& options)
    : Printed(book::print_book({pack, options}).interior) {}

std::string Printed::run(std::vector<std::string> words, const std::vector<std::string>& after) const {
    words.push_back(path_);
    words.insert(words.end(), after.begin(), after.end());
    const Finished finished = Process(words).finish();
    if (finished.status != 0 || finished.err.find("Syntax") != std::string::npos) {
        throw std::runtime_error(words.front() + " (from poppler-utils) failed: " + finished.err);
    }
    return finished.out;
}

int Printed::page_with(std::string_view wanted, int first) const {
    for (int page = first; page <= page_count(); ++page) {
        if (text(page).find(wanted) != std::string::npos) return page;
    }
    return 0;
}

std::vector<PrintedWord> Printed::words(int page) const {
    const std::string number = std::to_string(page);
    std::vector<PrintedWord> found;
    for (const std::string& line : lines_of(run({"pdftotext", "-bbox", "-f", number, "-l", number}, {"-"}))) {
        if (line.find("<word ") == std::string::npos) continue;
        const std::vector<double> edges = numbers_after(line, "=\"");
        const std::size_t start = line.find('>') + 1;
        found.push_back({line.substr(start, line.rfind('<') - start), {edges[0], edges[1], edges[2], edges[3]}});
    }
    return found;
}

std::vector<Bounds> Printed::ink(int first, int last) const {
    std::istringstream stream(
        run({"pdftoppm", "-gray", "-r", "72", "-f", std::to_string(first), "-l", std::to_string(last)}));
    std::vector<Bounds> pages;
    for (int page = first; page <= last; ++page) pages.push_back(next_ink(stream));
    return pages;
}

std::vector<double> numbers_after(std::string_view text, std::string_view marker) {
    constexpr std::size_t longest_number = 24;
    std::vector<double> numbers;
    for (std::size_t at = text.find(marker); at != std::string_view::npos; at = text.find(marker, at + 1)) {
        numbers.push_back(std::strtod(std::string(text.substr(at + marker.size(), longest_number)).c_str(), nullptr));
    }
    return numbers;
}

std::string without_spaces(std::string text) {
    boost::erase_all(text, "\u00a0");
    std::erase_if(text, [](char character) { return character == ' ' || character == '\n'; });
    return text;
}

pack::Pack filler_pack(std::size_t count, Geometry geometry) {
    pack::Pack filler{.geometry = geometry, .symbols = Symbols::usual(geometry)};
    filler.entries.assign(count, {.puzzle = random_puzzle(geometry, geometry.cell_count() / 2, 1).givens,
                                  .solution = random_solution(geometry, 1)});
    pack::put_in_order(filler.entries);
    return filler;
}

std::string refusal(const pack::Pack& pack, const pack::PageOptions& options) {
    try {
        static_cast<void>(book::print_book({pack, options}));
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

}  // namespace quadrille::tests
