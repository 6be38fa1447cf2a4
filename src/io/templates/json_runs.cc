#include "io/templates/json_runs.h"

#include <algorithm>
#include <string>

#include "io/templates/json_example.h"

namespace quadrille::io {
namespace {

/// The items of a run that the general reader sees: more than any grid has rows, so that it knows them for a list. The
/// last of them is the run's marker.
constexpr std::size_t shown_items = Geometry::max_side + 4;

}  // namespace

std::optional<std::size_t> JsonRuns::scan(std::string_view text, const Conventions& conventions) {
    while (!is_in_run_ || follow_run(text)) {
        const std::size_t place = scanner_.place();
        const std::size_t comma = text.find(',', schedule_.is_due(place) ? place + 1 : schedule_.next_due());
        const std::optional<std::size_t> length = scanner_.scan(text.substr(0, comma));
        if (length || comma == nowhere) return length;
        if (!scanner_.is_between_tokens()) continue;
        if (std::optional<RecordTemplate> shape = learn_json_template(text.substr(comma), false, conventions)) {
            runs_.push_back({std::make_shared<const RecordTemplate>(std::move(*shape))});
            runs_.back().bounds.push_back(static_cast<std::uint32_t>(comma));
            is_in_run_ = true;
        }
    }
    return std::nullopt;
}

bool JsonRuns::follow_run(std::string_view text) {
    Run& run = runs_.back();
    while (const std::size_t length = run.shape->match(text.substr(scanner_.place()))) {
        scanner_.skip(length);
        run.bounds.push_back(static_cast<std::uint32_t>(scanner_.place()));
    }
    if (text.size() - scanner_.place() < run.shape->longest() && !JsonScanner(scanner_).scan(text)) return false;
    is_in_run_ = false;
    if (run.bounds.size() > 2 * shown_items) {
        schedule_.restart(scanner_.place());
    } else {
        runs_.pop_back();
    }
    return true;
}

JsonEntries JsonRuns::find_entries(std::string_view json, std::uint64_t first_line, Conventions& conventions,
                                   std::uint64_t& line_ends) {
    json_ = json;
    // A document that was cut off.
    if (is_in_run_) runs_.clear();
    // Each marker gets lines of its own, so that its entry can be told by its line. `marks` has the line above.
    std::string shown;
    std::vector<std::uint64_t> marks;
    std::size_t done = 0;
    line_ends = 0;
    std::uint64_t mark = first_line;
    for (Run& run : runs_) {
        run.next = shown_items;
        const std::string_view before(&json[done], &json[run.bounds[run.next - 1]]);
        shown.append(before).append("\n").append(before.end(), &json[run.bounds[run.next]]).append("\n");
        const std::uint64_t lines_before = std::ranges::count(before, '\n');
        marks.push_back(mark + lines_before);
        mark = marks.back() + run.shape->line_ends() + 2;
        run.line = first_line + line_ends + lines_before + run.shape->line_ends();
        line_ends += lines_before + run.shape->line_ends() * (run.bounds.size() - run.next);
        done = run.bounds.back();
    }
    line_ends += std::ranges::count(json.substr(done), '\n');
    if (!runs_.empty()) {
        JsonEntries found = find_json_entries(trimmed(shown.append(json.substr(done))), first_line, conventions);
        const Conventions own = with_usual_size(conventions, found.entries);
        if (!found.is_broken && place_runs(found, marks, own)) {
            conventions = own;
            return found;
        }
        runs_.clear();
    }
    JsonEntries found = find_json_entries(trimmed(json), first_line, conventions);
    conventions = with_usual_size(conventions, found.entries);
    return found;
}

/// Gives the entries their true lines, and each run its place after its marker. False unless every marker has one
/// entry, which is read as the template reads it.
bool JsonRuns::place_runs(JsonEntries& found, const std::vector<std::uint64_t>& marks, const Conventions& conventions) {
    std::size_t placed = 0;
    for (std::size_t index = 0; index < found.entries.size(); ++index) {
        Entry& entry = found.entries[index];
        const auto above = static_cast<std::size_t>(std::ranges::lower_bound(marks, entry.line) - marks.begin());
        if (above == 0) continue;
        Run& run = runs_[above - 1];
        const std::uint64_t height = run.shape->line_ends();
        const std::uint64_t below = entry.line - marks[above - 1] - 1;
        if (below > height) {
            entry.line = run.line + height * (run.bounds.size() - 1 - run.next) + (below - height - 1);
            continue;
        }
        entry.line = run.line - height + below;
        const std::string_view marker = json_.substr(run.bounds[run.next - 1]);
        if (above != ++placed ||
            !run.shape->agrees(marker, run.line - height, conventions, record_of(entry, conventions)))
            return false;
        run.entries_after = found.entries.size() - index - 1;
    }
    return placed == runs_.size();
}

void JsonRuns::cut(std::size_t wanted, RecordRun& cut) {
    Run& run = runs_.front();
    const std::size_t count = std::min(wanted, run.bounds.size() - 1 - run.next);
    cut.shape = run.shape;
    cut.first_line = run.line;
    cut.text.assign(json_.substr(run.bounds[run.next], run.bounds[run.next + count] - run.bounds[run.next]));
    run.next += count;
    run.line += count * run.shape->line_ends();
    if (run.next + 1 == run.bounds.size()) runs_.pop_front();
}

}  // namespace quadrille::io
