// Results are written straight into the output text: building a document for each would cost more than solving it.
#include <fmt/core.h>

#include "base/bits.h"
#include "io/write/fields.h"
#include "results/result.h"

namespace quadrille::results {
namespace {

template <class Elements, class Append>
void append_list(std::string& text, const Elements& elements, Append append) {
    text += '[';
    for (const auto& element : elements) {
        if (text.back() != '[') text += ',';
        append(element);
    }
    text += ']';
}

/// Writes `{` when made, and `}` when destroyed.
class ObjectWriter {
public:
    explicit ObjectWriter(std::string& text) : text_(text) { text_ += '{'; }
    ObjectWriter(const ObjectWriter&) = delete;
    ObjectWriter& operator=(const ObjectWriter&) = delete;
    ~ObjectWriter() { text_ += '}'; }

    /// Returns the text, to which the caller appends the value.
    std::string& key(std::string_view name) {
        return text_.append(text_.back() == '{' ? "\"" : ",\"").append(name).append("\":");
    }
    void string(std::string_view name, std::string_view value) { base::append_json_string(key(name), value); }
    void number(std::string_view name, int value) { key(name) += std::to_string(value); }

    template <class Elements, class Append>
    void list(std::string_view name, const Elements& elements, Append append) {
        append_list(key(name), elements, append);
    }

private:
    std::string& text_;
};

class ResultWriter {
public:
    ResultWriter(std::string& text, const Result& result)
        : text_(text),
          result_(result),
          geometry_(result.puzzle != nullptr ? result.puzzle->geometry() : Geometry()),
          object_(text) {}

    void write() {
        if (!result_.id.empty()) object_.string("id", result_.id);
        if (result_.puzzle != nullptr) object_.string("puzzle", io::puzzle_text(*result_.puzzle, result_.symbols));
        if (!geometry_.is_classic()) object_.string("box", geometry_.box_name());
        if (result_.status) object_.string("status", name_of(*result_.status));
        if (!result_.error.empty()) object_.string("error", result_.error);
        if (!result_.warning.empty()) object_.string("warning", result_.warning);
        write_grid("solution", result_.solution);
        write_grid("other_solution", result_.other_solution);
        write_grid("stated_solution", result_.stated_solution);
        if (!result_.count.empty()) object_.string("count", result_.count);
        if (result_.complete) object_.key("complete") += *result_.complete ? "true" : "false";
        if (result_.grading != nullptr) write_grading(*result_.grading);
        if (result_.check != nullptr && result_.check->verdict) {
            object_.string("verdict", name_of(*result_.check->verdict));
            object_.list("wrong", result_.check->wrong, [this](Cell cell) { write_cell(cell); });
        }
        if (result_.is_malformed) object_.string("verdict", "malformed");
        if (result_.revealed) {
            object_.key("cell");
            write_candidate(*result_.revealed);
            object_.string("symbol", result_.symbols.symbol(result_.revealed->digit));
        }
        if (result_.steps != nullptr)
            object_.list("steps", *result_.steps, [this](const Step& step) { write_step(step); });
        write_grid("reached", result_.reached);
        if (result_.candidates != nullptr) {
            object_.list("candidates", *result_.candidates, [this](DigitSet digits) { write_digits(digits); });
        }
        if (result_.nudge != nullptr) write_nudge(*result_.nudge);
        if (result_.original != nullptr)
            object_.string("original", io::puzzle_text(*result_.original, result_.symbols));
        if (result_.minimized != nullptr) {
            write_candidates(object_, "redundant", result_.minimized->redundant);
            write_candidates(object_, "removable", result_.minimized->removable);
        }
        if (result_.repaired != nullptr) write_repair(*result_.repaired);
    }

private:
    void write_nudge(const Nudge& nudge) {
        ObjectWriter object(object_.key("nudge"));
        object.string("technique", name_of(nudge.technique));
        object.string("name", nudge.name);
        object.string("text", nudge.text);
    }

    void write_repair(const RepairResult& repaired) {
        object_.string("original_status", name_of(repaired.original_status));
        write_changes(object_, repaired.changes);
        object_.list("slips", repaired.slips, [this](const Slip& slip) {
            ObjectWriter object(text_);
            object.string("text", slip.text);
            write_changes(object, slip.changes);
        });
    }

    void write_changes(ObjectWriter& owner, const std::vector<Change>& changes) {
        owner.list("changes", changes, [this](Change change) {
            ObjectWriter object(text_);
            object.number("row", geometry_.row_of(change.cell) + 1);
            object.number("column", geometry_.column_of(change.cell) + 1);
            object.number("from", change.from);
            object.number("to", change.to);
        });
    }

    void write_candidates(ObjectWriter& owner, std::string_view name, const std::vector<Candidate>& candidates) {
        owner.list(name, candidates, [this](Candidate candidate) { write_candidate(candidate); });
    }

    /// A list of lists, which is left out if it is empty.
    template <class Element, class Append>
    void write_lists(ObjectWriter& owner, std::string_view name, const std::vector<std::vector<Element>>& lists,
                     Append append) {
        if (lists.empty()) return;
        owner.list(name, lists, [&](const std::vector<Element>& elements) { append_list(text_, elements, append); });
    }

    void write_grid(std::string_view name, const Grid* grid) {
        if (grid != nullptr) object_.string(name, result_.symbols.line(*grid));
    }

    void write_grading(const Grading& grading) {
        if (grading.scale != Scale::explainer) object_.string("scale", name_of(grading.scale));
        object_.key("rating") += to_string(grading.rating);
        object_.key("ep") += to_string(grading.ep);
        object_.key("ed") += to_string(grading.ed);
        object_.string("grade", name_of(grading.grade()));
        object_.key("effort") += effort_text(grading);
        if (grading.hardest) object_.string("hardest", name_of(*grading.hardest));
        ObjectWriter counts(object_.key("techniques"));
        for (const auto& [technique, count] : grading.techniques) counts.number(name_of(technique), count);
    }

    void write_step(const Step& step) {
        const auto each_candidate = [this](Candidate candidate) { write_candidate(candidate); };
        ObjectWriter object(text_);
        object.string("technique", name_of(step.technique));
        object.string("name", step.name);
        object.key("rating") += to_string(step.rating);
        object.string("text", step.text);
        object.list("place", step.place, each_candidate);
        object.list("remove", step.remove, each_candidate);
        object.list("houses", step.houses, [this](int house) { write_house(geometry_.houses()[house]); });
        object.list("cells", step.cells, [this](Cell cell) { write_cell(cell); });
        object.list("candidates", step.candidates, each_candidate);
        object.list("links", step.links, [this](const Link& link) { write_link(link); });
        if (!step.eureka.empty()) object.string("eureka", step.eureka);
        if (!step.fins.empty()) write_candidates(object, "fins", step.fins);
        write_lists(object, "groups", step.groups, each_candidate);
        write_lists(object, "sets", step.sets, [this](Cell cell) { write_cell(cell); });
        write_lists(object, "colours", step.colours, each_candidate);
        if (!step.contradiction.empty()) write_candidates(object, "contradiction", step.contradiction);
        if (!step.areas.empty()) object.list("areas", step.areas, [this](const Area& area) { write_area(area); });
        if (!step.clues.empty()) object.list("clues", step.clues, [this](int clue) { text_ += std::to_string(clue); });
        if (step.position) object.string("position", io::puzzle_text(*step.position, result_.symbols));
    }

    void write_link(const Link& link) {
        ObjectWriter object(text_);
        object.key("from");
        write_candidate(link.from);
        object.key("to");
        write_candidate(link.to);
        object.key("strong") += link.strong ? "true" : "false";
        if (link.branch != 0) object.number("branch", link.branch);
    }

    void write_area(const Area& area) {
        ObjectWriter object(text_);
        object.string("kind", area.kind);
        object.string("name", area.name);
        object.list("cells", area.cells, [this](Cell cell) { write_cell(cell); });
    }

    void write_house(const House& house) {
        ObjectWriter object(text_);
        object.string("kind", name_of(house.kind));
        object.number("number", house.index + 1);
    }

    void write_cell(Cell cell) { write_candidate({.cell = cell, .digit = 0}); }

    void write_candidate(Candidate candidate) {
        ObjectWriter object(text_);
        object.number("row", geometry_.row_of(candidate.cell) + 1);
        object.number("column", geometry_.column_of(candidate.cell) + 1);
        if (candidate.digit != 0) object.number("digit", candidate.digit);
    }

    void write_digits(DigitSet digits) {
        text_ += '[';
        for (const int bit : base::SetBits(digits))
            text_ += fmt::format("{}{}", text_.back() == '[' ? "" : ",", bit + 1);
        text_ += ']';
    }

    std::string& text_;
    const Result& result_;
    Geometry geometry_;
    ObjectWriter object_;
};

}  // namespace

void append_json(std::string& text, const Result& result) { ResultWriter(text, result).write(); }

}  // namespace quadrille::results
