#!/usr/bin/env python3
"""Make a puzzle, solve and grade it, and count the covers of a small problem: tour.py [PATH/TO/libquadrille.so]"""

import sys
from ctypes import CDLL, Structure, byref, c_char, c_char_p, c_double, c_int, c_size_t, c_uint64, c_void_p
from ctypes import create_string_buffer

UNIQUE = 0


class Grading(Structure):
    _fields_ = [("status", c_int), ("rating", c_double), ("ep", c_double), ("ed", c_double), ("effort", c_double),
                ("grade", c_char * 16), ("hardest", c_char * 48)]


def as_line(grid: bytes) -> str:
    return "".join(str(digit or ".") for digit in grid)


def main() -> None:
    library = CDLL(sys.argv[1] if len(sys.argv) > 1 else "libquadrille.so.1")
    library.quadrille_new.restype = c_void_p
    library.quadrille_error.restype = c_char_p
    context = c_void_p(library.quadrille_new())

    def check(code: int) -> None:
        if code != 0:
            sys.exit(library.quadrille_error(context).decode())

    puzzle = create_string_buffer(81)
    check(library.quadrille_set(context, b"grade", b"hard"))
    check(library.quadrille_generate(context, c_uint64(7), c_size_t(1), puzzle, None, None))
    print("puzzle  ", as_line(puzzle.raw))

    solution, status = create_string_buffer(81), c_int()
    check(library.quadrille_solve(context, puzzle, c_size_t(1), solution, byref(status)))
    if status.value == UNIQUE:
        print("solution", as_line(solution.raw))

    grading = Grading()
    check(library.quadrille_grade(context, puzzle, byref(grading)))
    print(f"rated {grading.rating:.1f} ({grading.grade.decode()})")

    count = create_string_buffer(40)
    check(library.quadrille_cover_count(context, b"a b\na\nb\na b\n", count, c_size_t(len(count))))
    print(count.value.decode(), "covers")

    library.quadrille_free(context)


if __name__ == "__main__":
    main()
