// Running `quadrille pack --book` in a scratch folder.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "printed.h"
#include "support/process.h"

namespace quadrille::tests {

class BookCommand : public testing::Test {
protected:
    /// Writes `book.pdf`, unless the words say otherwise.
    [[nodiscard]] Finished run_file(const std::string& file, std::vector<std::string> words = {}) const {
        if (std::ranges::count(words, "-o") == 0) words.insert(words.end(), {"-o", path("book.pdf")});
        words.insert(words.begin(), {"pack", "--book", file});
        return run_quadrille(words);
    }
    /// The text follows the line with the version.
    [[nodiscard]] Finished run(const std::string& text, const std::vector<std::string>& words = {}) const {
        return run_file(write("book.toml", "version = 1\n" + text), words);
    }
    /// The bytes of the book that a successful run makes.
    [[nodiscard]] std::string make(const std::string& text, const std::vector<std::string>& words = {}) const {
        const Finished finished = run(text, words);
        EXPECT_EQ(finished.status, 0) << finished.err;
        return bytes_of("book.pdf");
    }

    [[nodiscard]] std::string path(const std::string& name) const { return folder_.path(name); }
    [[nodiscard]] std::string bytes_of(const std::string& name) const { return read_file(path(name)); }
    std::string write(const std::string& name, std::string_view bytes) const { return folder_.write(name, bytes); }

private:
    ScratchFolder folder_;
};

}  // namespace quadrille::tests
