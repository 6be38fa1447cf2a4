/* Makes a puzzle, solves and grades it, and counts the covers of a small problem. */
#include <quadrille/quadrille.h>
#include <stdio.h>
#include <stdlib.h>

static void check(const quadrille_context* context, quadrille_code code) {
    if (code == QUADRILLE_OK) return;
    fprintf(stderr, "%s\n", quadrille_error(context));
    exit(1);
}

static void print_grid(const char* label, const uint8_t* grid) {
    printf("%-9s", label);
    for (int cell = 0; cell < 81; ++cell) putchar(grid[cell] == 0 ? '.' : '0' + grid[cell]);
    putchar('\n');
}

int main(void) {
    quadrille_context* context = quadrille_new();

    uint8_t puzzle[81];
    check(context, quadrille_set(context, "grade", "hard"));
    check(context, quadrille_generate(context, 7, 1, puzzle, NULL, NULL));
    print_grid("puzzle", puzzle);

    uint8_t solution[81];
    quadrille_status status;
    check(context, quadrille_solve(context, puzzle, 1, solution, &status));
    if (status == QUADRILLE_UNIQUE) print_grid("solution", solution);

    quadrille_grading grading;
    check(context, quadrille_grade(context, puzzle, &grading));
    printf("rated %.1f (%s)\n", grading.rating, grading.grade);

    char count[40];
    check(context, quadrille_cover_count(context, "a b\na\nb\na b\n", count, sizeof count));
    printf("%s covers\n", count);

    quadrille_free(context);
    return 0;
}
