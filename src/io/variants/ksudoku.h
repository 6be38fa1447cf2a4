// The saved games of KSudoku, whose `graph` lists every house and cage.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "quadrille/read.h"

namespace quadrille::io {

/// Is shown the elements below a root named `ksudoku`.
class KSudokuGame {
public:
    struct Element {
        std::string name;
        std::map<std::string, std::string> attributes{};
        std::string text{};
    };

    void open(std::string_view name, const char** attributes, std::uint64_t line);
    /// `text` is what has come since the last tag. Gives a record at the end of each puzzle.
    [[nodiscard]] std::optional<Record> close(std::string_view name, std::string_view text);

private:
    /// Those inside the open puzzle.
    std::vector<Element> elements_;
    std::uint64_t line_ = 0;
};

}  // namespace quadrille::io
