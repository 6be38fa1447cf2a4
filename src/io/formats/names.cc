#include "io/formats/names.h"

#include <array>
#include <unordered_map>

#include "io/text.h"

namespace quadrille::io {
namespace {

/// Longer text is data or a title.
constexpr std::size_t longest_name = 40;

struct RoleNames {
    Role role;
    std::string_view names;
};

constexpr auto role_names = std::to_array<RoleNames>({
    {Role::puzzle,
     "puzzle puzzles quiz quizzes question questions problem problems mission unsolved initial puzzlestring rätsel"},
    {Role::grid, "grid grids board boards sudoku sudokus givens clues cells cellsdata data input start rows values"},
    {Role::solution,
     "solution solutions answer answers solved output target statedsolution solutionstring solvedgrid solvedboard "
     "lösung"},
    {Role::id, "id puzzleid uuid key no nr num number index"},
    {Role::label, "name label title source"},
    {Role::box, "box boxes boxshape"},
    {Role::ignored,
     "othersolution attempt state current progress notes steps techniques wrong reached seed subtitle author options "
     "symbols"},
});

}  // namespace

std::string normal_name(std::string_view name) {
    if (std::ranges::all_of(name, is_lower)) return std::string(name);
    std::string storage;
    std::string normal = lowered(folded(name, storage));
    std::erase_if(normal, [](char character) { return byte_of(character) < 0x80 && !is_alphanumeric(character); });
    return normal;
}

Role role_of(std::string_view name) {
    if (name.empty() || name.size() > longest_name) return Role::unknown;
    static const auto roles = [] {
        std::unordered_map<std::string_view, Role> by_name;
        for (const auto& [role, names] : role_names) {
            for (const std::string_view known : words_of(names, " ")) by_name.emplace(known, role);
        }
        return by_name;
    }();
    const auto found = roles.find(normal_name(name));
    return found == roles.end() ? Role::unknown : found->second;
}

Role role_of(std::string_view name, std::string_view choice) {
    const Role role = role_of(name);
    if (choice.empty()) return role;
    const std::string normal = normal_name(name);
    const std::size_t comma = choice.find(',');
    if (normal == normal_name(choice) || normal == normal_name(choice.substr(0, comma))) return Role::puzzle;
    if (comma != nowhere && normal == normal_name(choice.substr(comma))) return Role::solution;
    return is_puzzle_role(role) || (comma != nowhere && role == Role::solution) ? Role::unknown : role;
}

bool names_prediction(std::string_view name) { return contains(lowered(name), "pred"); }

bool names_cells(std::string_view line) {
    Words names = words_of(line, ",;\t| \"");
    std::ranges::sort(names);
    return names.size() >= 81 && std::ranges::adjacent_find(names) == names.end();
}

bool names_columns(std::string_view line) {
    const Words names = words_of(line, ",;\t|");
    return std::ranges::any_of(names, [](std::string_view name) { return role_of(name) == Role::puzzle; }) &&
           std::ranges::all_of(names, [](std::string_view name) { return name.size() <= longest_name; });
}

}  // namespace quadrille::io
