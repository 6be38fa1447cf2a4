/* Quadrille for C, and for any language that can call C. Link with libquadrille.so.
 *
 * A grid is one byte for each cell, row by row: a digit from 1, or 0 for an empty cell. Grids are 9x9 unless the
 * setting "size" or "box" says otherwise, and those of a batch lie end to end.
 *
 * There is no global state, and no exception escapes. Calls on one context take turns, so give each thread its own.
 */
#ifndef QUADRILLE_QUADRILLE_H
#define QUADRILLE_QUADRILLE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* How a call went. After any but QUADRILLE_OK, quadrille_error says why. */
typedef enum quadrille_code {
    QUADRILLE_OK = 0,
    QUADRILLE_BAD_INPUT = 1,     /* A bad argument or setting, malformed text, or an impossible request. */
    QUADRILLE_LIMIT_REACHED = 2, /* A limit stopped the work. The outputs hold what was found. */
    QUADRILLE_OUT_OF_MEMORY = 3,
    QUADRILLE_INTERNAL_ERROR = 4
} quadrille_code;

/* What is known of a puzzle. */
typedef enum quadrille_status {
    QUADRILLE_UNIQUE = 0,
    QUADRILLE_SOLVED = 1, /* Uniqueness was not asked for. */
    QUADRILLE_NONE = 2,
    QUADRILLE_MULTIPLE = 3,
    QUADRILLE_STUCK = 4,
    QUADRILLE_TIMEOUT = 5,
    QUADRILLE_INVALID = 6 /* A digit exceeds the side. */
} quadrille_status;

/* Settings, working memory and the last error. */
typedef struct quadrille_context quadrille_context;

/* As in "1.0.0". */
const char* quadrille_version(void);

/* Null if there is no memory. */
quadrille_context* quadrille_new(void);
/* Null is allowed. */
void quadrille_free(quadrille_context* context);
/* The cause of the last call's failure, or "". It lasts until the next call on this context. */
const char* quadrille_error(const quadrille_context* context);

/* Changes a setting. Names and values are those of the command line's options, and a flag is "1" or "0". A setting
 * holds for every function, and every operation of quadrille_call, that has an option of that name. Among them:
 *   Grids        "size", "box", "rules"
 *   Any search   "threads" (1 unless set; 0 for every core), "timeout" (seconds for each puzzle or problem), "isa"
 *   Solving      "strategy", "first" (skips the proof of uniqueness)
 *   Grading      "scale", "without", which also apply to generating
 *   Generating   "grade", "rating", "effort", "clues", "pattern", "symmetry", "needs", "max-technique", "distinct",
 *                "exclude"
 *   Exact cover  "cover-strategy" and "cover-to" (in place of "strategy" and "to", for tiling too), "memory",
 *                "no-memo", "limit", "seed", "sample", "shard"
 * "min-rating", "max-rating", "min-clues" and "max-clues" each set one end of a range, for generating only.
 */
quadrille_code quadrille_set(quadrille_context* context, const char* name, const char* value);
/* Returns every setting to its default. */
quadrille_code quadrille_reset(quadrille_context* context);

/* Does what the command of that name does: "explain", "hint", "check", "canon", "pack" and the others. The request and
 * the answer are JSON objects, as docs/library.md describes. The request's fields overrule the settings. `*answer` is
 * set whatever the code, to {"error": ...} if there is nothing else, and lasts until the next call on this context. */
quadrille_code quadrille_call(quadrille_context* context, const char* operation, const char* request,
                              const char** answer);

/* Solves `count` puzzles, giving each a status. Unless `solutions` is null, each also gets a grid there: a solution, or
 * zeros if none was found. `solutions` may be `puzzles` itself. */
quadrille_code quadrille_solve(quadrille_context* context, const uint8_t* puzzles, size_t count, uint8_t* solutions,
                               quadrille_status* statuses);

/* Counts a puzzle's solutions, up to `limit` unless that is 0. */
quadrille_code quadrille_count(quadrille_context* context, const uint8_t* puzzle, uint64_t limit, uint64_t* count);

typedef struct quadrille_grading {
    /* Only a unique puzzle is rated. After a timeout the rating is a lower bound. */
    quadrille_status status;
    double rating;
    double ep;
    double ed;
    /* Predicted minutes for a typical player. */
    double effort;
    char grade[16];
    /* The id of the hardest technique. */
    char hardest[48];
} quadrille_grading;

quadrille_code quadrille_grade(quadrille_context* context, const uint8_t* puzzle, quadrille_grading* grading);

/* Makes the `count` puzzles that `quadrille generate` makes from this seed, and sets `made` to the number written.
 * `solutions` and `made` may be null. */
quadrille_code quadrille_generate(quadrille_context* context, uint64_t seed, size_t count, uint8_t* puzzles,
                                  uint8_t* solutions, size_t* made);

/* Is shown a solution's options, ascending and numbered from 0, and returns 0 to stop. It is called by one thread at a
 * time, and must not use the context. */
typedef int (*quadrille_cover_visitor)(const uint32_t* options, size_t count, void* user_data);

/* These take an exact-cover problem as the text of a DLX file. */
quadrille_code quadrille_cover_visit(quadrille_context* context, const char* problem, quadrille_cover_visitor visit,
                                     void* user_data);
/* Writes the number of solutions in decimal, since it may pass 64 bits, into `size` bytes. */
quadrille_code quadrille_cover_count(quadrille_context* context, const char* problem, char* count, size_t size);
/* If there is a solution, sets `cost` and shows a cheapest one to `visit`. */
quadrille_code quadrille_cover_cheapest(quadrille_context* context, const char* problem, quadrille_cover_visitor visit,
                                        void* user_data, uint64_t* cost);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
