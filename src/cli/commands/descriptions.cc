// What each command is for, in the order in which help lists them.
#include <algorithm>
#include <iterator>

#include "cli/commands/commands.h"
#include "cli/options/manual.h"
#include "service/operations.h"

namespace quadrille::cli {
namespace {

void run_manual(const Arguments& arguments, FileOutput& output, Console& /*console*/) {
    const std::optional<std::string> form = arguments.text("to");
    const auto write = form == "man" ? man_page : form == "bash" ? bash_completion : zsh_completion;
    output.write_whole(service::Content::text, write(all_commands()));
}

std::vector<Command> question_commands() {
    return {
        {.name = "solve",
         .summary = "Solve puzzles, proving each solution unique",
         .operands = "[FILE...|PUZZLE]",
         .description = "Prints one line for each puzzle, in input order: its solution, proved unique, or\n"
                        "else none, multiple, invalid or timeout. With no FILE, reads standard input.",
         .examples = {"quadrille solve puzzles.txt -o solutions.txt", "quadrille solve --format jsonl puzzles.csv.gz",
                      "quadrille solve --all --limit 10 1..4..2........."},
         .run = run_solve},
        {.name = "count",
         .summary = "Count the solutions of puzzles",
         .operands = "[FILE...|PUZZLE]",
         .description = "Prints the number of solutions of each puzzle. A count that --timeout or Ctrl-C\n"
                        "cut short is written with a plus, as in 1234+.",
         .examples = {"quadrille count ................", "quadrille count --limit 1000 drafts.txt"},
         .run = run_count},
        {.name = "grade",
         .summary = "Rate puzzles on the Sudoku Explainer scale, or the modern one",
         .operands = "[FILE...|PUZZLE]",
         .description = "Prints, with tabs between them: the puzzle, its rating, its grade, the effort in\n"
                        "minutes, the hardest technique, and the techniques used. A puzzle with no unique\n"
                        "solution gets none or multiple. After --timeout, 9.2+ means at least 9.2.\n"
                        "A variant is graded on the modern scale.",
         .examples = {"quadrille grade puzzles.txt", "quadrille grade --scale modern --summary puzzles.txt",
                      "quadrille grade --format csv --timeout 10 puzzles.txt -o graded.csv"},
         .run = run_grade},
        {.name = "explain",
         .summary = "Solve puzzles step by step, as a person would",
         .operands = "[FILE...|PUZZLE]",
         .description = "Prints the numbered steps that `grade` rates, each in a sentence that can be\n"
                        "checked on the grid. With --format jsonl, a step also has its cells and links.",
         .examples = {"quadrille explain puzzle.txt", "quadrille explain --max-rating 2.3 puzzle.txt",
                      "quadrille explain --scale modern --without uniqueness --candidates puzzle.txt"},
         .run = run_explain},
        {.name = "hint",
         .summary = "Give the easiest next step from your own position",
         .operands = "[FILE|PUZZLE]",
         .description = "Points out any wrong entries first. Otherwise explains the easiest next step\n"
                        "and, if that only removes candidates, those that follow it up to a placement.",
         .examples = {"quadrille hint puzzle.txt --attempt mine.txt", "quadrille hint puzzle.txt --cell r5c3",
                      "quadrille hint puzzle.txt --scale modern --marks marks.txt --nudge"},
         .run = run_hint},
        {.name = "steps",
         .summary = "List every step that is open in your own position",
         .operands = "[FILE|PUZZLE]",
         .description = "Points out any wrong entries, and pencil marks that have lost a cell's digit.\n"
                        "Otherwise lists the steps of the modern scale, easiest first. A chain is left\n"
                        "out if an easier step has its effect, unless --technique asks for its kind.",
         .examples = {"quadrille steps puzzle.txt --attempt mine.txt --marks marks.txt",
                      "quadrille steps puzzle.txt --marks marks.txt --technique finned-x-wing --candidates"},
         .run = run_steps},
        {.name = "check",
         .summary = "Tell whether an attempt is right so far",
         .operands = "[FILE...|PUZZLE]",
         .description = "Prints solved, incomplete (right so far), or wrong and the wrong cells, without\n"
                        "showing the answer. With no --attempt, checks the solution that each row of a\n"
                        "file states. If a puzzle has several solutions, any of them counts.\n"
                        "--attempt-column scores a model's answers; one that cannot be read is malformed.",
         .examples = {"quadrille check puzzle.txt --attempt mine.txt", "quadrille check puzzles-with-solutions.csv",
                      "quadrille check answers.csv --attempt-column prediction --summary"},
         .run = run_check},
    };
}

std::vector<Command> setting_commands() {
    return {
        {.name = "generate",
         .summary = "Make unique puzzles to order",
         .operands = "",
         .description = "Prints a puzzle on each line, with . for an empty cell. Each has one solution,\n"
                        "and no two are equivalent. With no target they are minimal. --format jsonl or\n"
                        "csv adds the solution, rating, grade, effort and techniques.\n"
                        "\n"
                        "With --rules each line is a variant in JSON, which every command reads.\n"
                        "\n"
                        "If a target is too rare, the run ends with what was found and exit status 3.\n"
                        "--timeout then lets it search for longer.",
         .examples = {"quadrille generate -n 100 --grade hard --seed 7",
                      "quadrille generate -n 10 --rules killer --grade hard --symmetry rotate-180",
                      "quadrille generate -n 10 --needs x-wing --max-technique x-wing",
                      "quadrille generate -n 10 --scale modern --needs w-wing --practice",
                      "quadrille generate -n 5 --pattern heart.txt --effort 8-12",
                      "quadrille generate -n 20 --size 6 --symmetry rotate-180 --exclude volume1.json",
                      "quadrille generate -n 100000 --rating 2.0-4.5 --format csv -o puzzles.csv"},
         .run = service::run_generate},
        {.name = "minimize",
         .summary = "Take the needless givens out of puzzles",
         .operands = "[FILE...|PUZZLE]",
         .description = "Prints a puzzle with the same solution, made of some of the same givens, none of\n"
                        "which can go. JSON and CSV list the redundant ones that were taken out.",
         .examples = {"quadrille minimize puzzles.txt", "quadrille minimize --symmetry rotate-180 --seed 3 puzzle.txt"},
         .run = run_minimize},
        {.name = "repair",
         .summary = "Mend puzzles that have no solution, or several",
         .operands = "[FILE...|PUZZLE]",
         .description = "Prints a nearby puzzle with one solution. An ambiguous puzzle gains a few givens.\n"
                        "An impossible one has its likeliest typing slip undone, or loses a few givens.\n"
                        "The changes and the slip go to standard error, and into JSON and CSV.\n"
                        "It does not take variants.",
         .examples = {"quadrille repair typed.txt", "quadrille repair --format csv scanned.txt -o mended.csv"},
         .run = run_repair},
    };
}

std::vector<Command> main_commands() {
    return {
        {.name = "pack",
         .summary = "Make a graded book or an app's puzzle pack",
         .operands = "[FILE...]",
         .description = "Generates puzzles with --mix or -n, or grades those in files. They are checked\n"
                        "for uniqueness and repeats, ordered by grade and then effort, and numbered.\n"
                        "Generated puzzles have 180-degree symmetry unless --symmetry says otherwise.\n"
                        "\n"
                        "The extension of -o picks the format: .pdf, .json, .csv, .sdm, .opensudoku, or\n"
                        ".svg or .png for a picture of each puzzle and solution. A .json pack given as\n"
                        "the input keeps its title, order and numbers.\n"
                        "\n"
                        "A book file adds sections, front and back matter, fonts and the cover's text.\n"
                        "--new-book writes one to start from.",
         .examples = {"quadrille pack --new-book book.toml",
                      "quadrille pack --book book.toml -o interior.pdf --cover cover.pdf",
                      "quadrille pack --mix easy=50,hard=50 --seed 1 --large-print --page 8x10in --kdp -o book.pdf",
                      "quadrille pack --mix easy=12 --size 6 --worksheet --per-page 6 -o class.pdf",
                      "quadrille pack puzzles.txt --title \"Club Night\" -o club.json",
                      "quadrille pack club.json -o grids/club.svg"},
         .run = run_pack},
        {.name = "compare",
         .summary = "Race strategies, and outside solvers, against each other",
         .operands = "[FILE...]",
         .description = "Times every strategy on each puzzle file or .dlx problem, or with no file on\n"
                        "the built-in datasets. Contestants warm up and then take turns, on puzzles\n"
                        "under random symmetries, and every answer is checked. A difference within the\n"
                        "noise is called a tie.\n"
                        "\n"
                        "The exit status is 1 if a contestant answers wrongly, hangs, crashes or floods\n"
                        "its output, or if there is a regression against the baseline.",
         .examples = {"quadrille compare", "quadrille compare puzzles.txt --strategies dlx,lanes -o report.html",
                      "quadrille compare --datasets hard --external 'qqwing=qqwing --solve --one-line'",
                      "quadrille compare puzzles.txt --strategies auto --threads 1,2,4",
                      "quadrille compare --json new.json --baseline old.json"},
         .run = run_compare,
         .own_options = compare_options()},
        {.name = "cover",
         .summary = "Solve an exact-cover problem",
         .operands = "[FILE]",
         .description = "Reads a problem in the format of Knuth's DLX programs, with any mix of secondary\n"
                        "items, colours, multiplicities and costs. Prints each solution on a line, as the\n"
                        "numbers of its options, counting from 1.\n"
                        "\n"
                        "To find one solution of a hard problem, use --limit 1, which runs several kinds\n"
                        "of search in turn.\n"
                        "\n"
                        "If the search is cut short, a count is written 1234+ (at least) and a least cost\n"
                        "1234- (at most). With --checkpoint, the same command then goes on from there.",
         .examples = {"quadrille cover --show datasets/cover/domino2x3.dlx",
                      "quadrille cover --count --stats datasets/cover/pento3x20.dlx",
                      "quadrille cover --min-cost datasets/cover/costqueens10.dlx",
                      "quadrille cover --sample 3 --seed 7 datasets/cover/domino6x6.dlx",
                      "quadrille cover --count --checkpoint large.state large.dlx",
                      "quadrille cover --count --shard 2/8 -o part2.txt large.dlx"},
         .run = service::run_cover},
        {.name = "tile",
         .summary = "Tile or pack a board with pieces",
         .operands = "BOARD",
         .description = "BOARD is a size such as 6x10 or 3x4x5, or a file with a drawing in which # is a\n"
                        "cell, ? a cell that may stay bare, and . or a space none. Prints each tiling in\n"
                        "letters, with a blank line between. A solid's layers stand side by side.\n"
                        "\n"
                        "If -o names an .svg or .png file, it is a picture of one tiling, or of as many as\n"
                        "--limit or --sample asks for. A .pdf file has them all.",
         .examples = {"quadrille tile 3x20 --pieces pentominoes --distinct",
                      "quadrille tile 6x10 --pieces pentominoes --count --distinct",
                      "quadrille tile 3x3x3 --pieces soma -o soma.png",
                      "quadrille tile 8x8 --pieces dominoes --repeat --sample 3 --seed 7"},
         .run = run_tile},
        {.name = "serve",
         .summary = "Serve a web page to solve, check and play puzzles",
         .operands = "",
         .description = "Prints the page's address, then serves it until Ctrl-C. The page is built into\n"
                        "the program and needs no network. Scripts can post JSON to the routes under\n"
                        "/api/, which docs/web.md describes.",
         .examples = {"quadrille serve", "quadrille serve --port 0", "quadrille serve --host 0.0.0.0 --port 9000"},
         .run = run_serve},
    };
}

std::vector<Command> utility_commands() {
    return {
        {.name = "convert",
         .summary = "Write puzzles in another format",
         .operands = "[FILE|PUZZLE...]",
         .description = "Reads puzzles in any layout and writes them in one form, without solving them.\n"
                        "csv, json and jsonl keep ids and stated solutions. sdm, sdk, ss and opensudoku\n"
                        "hold only plain 9x9 puzzles, and iss and fpuzzles most variants. A puzzle that\n"
                        "the form cannot hold is reported and left out.",
         .examples = {"quadrille convert --to lines euler.txt", "quadrille convert --to grid puzzles.csv.gz",
                      "quadrille convert --to csv --excel pack.json -o pack.csv",
                      "quadrille convert week.txt --title 'Week 1' -o week.opensudoku"},
         .run = service::run_convert},
        {.name = "canon",
         .summary = "Give the form that all equivalent puzzles share",
         .operands = "[FILE...]",
         .description = "Prints the least of all the puzzles that relabelling digits, reordering bands,\n"
                        "stacks and their lines, and transposing can make, with an empty cell lowest.\n"
                        "Two puzzles are equivalent exactly when these are equal. For 9x9 and smaller.\n"
                        "It does not take variants.",
         .examples = {"quadrille canon puzzles.txt", "quadrille canon volume1.json volume2.json | sort | uniq -d"},
         .run = run_canon},
        {.name = "encode",
         .summary = "Write a puzzle as an exact-cover or SAT problem",
         .operands = "[FILE|PUZZLE]",
         .description = "Writes one puzzle in Knuth's DLX text format, which `quadrille cover` reads, or\n"
                        "as DIMACS for a SAT solver.",
         .examples = {"quadrille encode puzzle.txt | quadrille cover --show",
                      "quadrille encode --to cnf puzzle.txt -o puzzle.cnf"},
         .run = service::run_encode},
        {.name = "merge",
         .summary = "Join the outputs of a job's shards",
         .operands = "FILE...",
         .description = "Takes the files that --shard K/N -o FILE wrote, in any order, or their folder.\n"
                        "Puts records back in order, drops repeats among generated puzzles, sums counts\n"
                        "and chooses the least cost. The exit status is the whole job's.\n"
                        "\n"
                        "If a shard is missing, cut short or from another job, nothing is written.",
         .examples = {"quadrille merge part1.txt part2.txt -o graded.txt", "quadrille merge shards/"},
         .run = service::run_merge},
        {.name = "techniques",
         .summary = "List the human techniques and their ratings",
         .operands = "",
         .description = "Lists each technique's id, rating and idea, in the order in which they are tried.",
         .examples = {"quadrille techniques", "quadrille techniques --scale modern"},
         .run = service::run_techniques},
        {.name = "manual",
         .summary = "Print the manual page or a shell completion script",
         .operands = "",
         .description = "Installing puts these in their places. This is for use without installing.",
         .examples = {"quadrille manual | man -l -", "source <(quadrille manual --to bash)"},
         .run = run_manual},
    };
}

}  // namespace

std::span<const Command> all_commands() {
    static const std::vector<Command> commands = [] {
        std::vector<Command> all;
        for (const auto part : {question_commands, setting_commands, main_commands, utility_commands}) {
            std::ranges::move(part(), std::back_inserter(all));
        }
        return all;
    }();
    return commands;
}

}  // namespace quadrille::cli
