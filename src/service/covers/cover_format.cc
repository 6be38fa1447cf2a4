#include "service/covers/cover_format.h"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <limits>

#include "io/write/fields.h"

namespace quadrille::service {
namespace {

void append_option_numbers(std::string& text, std::span<const CoverIndex> options, char separator) {
    std::array<char, 16> digits{separator};
    const char* first = digits.data() + 1;
    for (const CoverIndex option : options) {
        const char* const end = std::to_chars(digits.data() + 1, digits.data() + digits.size(), option + 1).ptr;
        text.append(first, static_cast<std::size_t>(end - first));
        first = digits.data();
    }
}

/// Whole, as long as that is easy to read. It is always a number in JSON's terms.
std::string estimate_figure(long double value) {
    value = std::min(value, std::numeric_limits<long double>::max());
    if (value >= 1e15L) return fmt::format("{:.2e}", value);
    return value < 10 ? fmt::format("{:.2g}", value) : fmt::format("{:.0f}", value);
}

}  // namespace

double gap_between(std::uint64_t cost, std::uint64_t lower_bound) {
    return cost <= lower_bound ? 0 : static_cast<double>(cost - lower_bound) / static_cast<double>(cost);
}

CoverFormat::CoverFormat(const CoverProblem& problem, Format format, bool spells)
    : problem_(problem), format_(format), spells_(spells) {
    for (CoverIndex option = 0; option < problem.option_count(); ++option) {
        has_costs_ |= problem.cost(option) != 0;
        if (spells) spellings_.push_back(spell_option(problem, option));
    }
}

std::string CoverFormat::listing_header() const {
    if (format_ != Format::csv) return {};
    return fmt::format("options{}{}\n", spells_ ? ",items" : "", has_costs_ ? ",cost" : "");
}

void CoverFormat::append_solution(std::string& text, std::span<const CoverIndex> options) const {
    const std::size_t start = text.size();
    if (format_ == Format::jsonl) text += '{';
    append_fields(text, options, has_costs_);
    if (format_ == Format::jsonl) text += '}';
    // Readers of CSV skip a blank line, and the empty solution would be lost.
    if (format_ == Format::csv && text.size() == start) text += "\"\"";
    text += '\n';
}

void CoverFormat::append_fields(std::string& text, std::span<const CoverIndex> options, bool with_cost) const {
    switch (format_) {
        case Format::text:
            if (!spells_) return append_option_numbers(text, options, ' ');
            text += spelled(options);
            break;
        case Format::csv:
            append_option_numbers(text, options, ' ');
            if (spells_) io::append_csv_text(text += ',', spelled(options));
            if (with_cost) text += fmt::format(",{}", problem_.total_cost(options));
            break;
        case Format::jsonl:
            append_option_numbers(text += "\"options\":[", options, ',');
            if (spells_) text += "],\"items\":[";
            for (std::size_t place = 0; spells_ && place < options.size(); ++place) {
                base::append_json_string(text += place == 0 ? "" : ",", spellings_[options[place]]);
            }
            text += ']';
            if (with_cost) text += fmt::format(",\"cost\":{}", problem_.total_cost(options));
            break;
    }
}

std::string CoverFormat::spelled(std::span<const CoverIndex> options) const {
    std::string text;
    for (const CoverIndex option : options) text.append(text.empty() ? "[" : " [").append(spellings_[option]) += ']';
    return text;
}

std::string CoverFormat::count(const CoverResult& result) const {
    const bool complete = result.ending == CoverEnding::exhausted;
    if (format_ == Format::csv) return fmt::format("count,complete\n{},{}\n", result.exact_count, complete);
    if (format_ == Format::jsonl) {
        return fmt::format("{{\"count\":\"{}\",\"complete\":{}}}\n", result.exact_count, complete);
    }
    return result.exact_count + (result.ending == CoverEnding::timeout ? "+\n" : "\n");
}

std::string CoverFormat::cheapest(const CheapestCovers& result) const {
    std::string text =
        format_ == Format::csv ? fmt::format("options{},cost,status,complete\n", spells_ ? ",items" : "") : "";
    for (const CoverSolution& solution : result.solutions) text += ranked(&solution, result);
    return result.solutions.empty() ? text + ranked(nullptr, result) : text;
}

std::string CoverFormat::ranked(const CoverSolution* solution, const CheapestCovers& result) const {
    const bool complete = result.ending == CoverEnding::exhausted;
    std::string fields;
    if (solution != nullptr) append_fields(fields, solution->options, true);
    const char* status = solution != nullptr ? "solved" : "none";
    if (!complete) status = "timeout";

    if (format_ == Format::csv) {
        if (solution == nullptr) fields = spells_ ? ",," : ",";
        return fmt::format("{},{},{}\n", fields, status, complete);
    }
    if (format_ == Format::text) {
        if (solution == nullptr) return {};
        return fmt::format("{}{}\n{}\n", solution->cost, solution->cost <= result.lower_bound ? "" : "-", fields);
    }
    std::string text =
        fmt::format(R"({{{}{}"status":"{}","complete":{})", fields, fields.empty() ? "" : ",", status, complete);
    if (solution != nullptr || !complete) {
        text += fmt::format(R"(,"lower_bound":{})",
                            std::min(result.lower_bound, solution != nullptr ? solution->cost : UINT64_MAX));
    }
    if (solution != nullptr && !complete)
        text += fmt::format(R"(,"gap":{:.6g})", gap_between(solution->cost, result.lower_bound));
    return text + "}\n";
}

std::string CoverFormat::estimate(const CoverEstimate& result) const {
    const std::array<std::pair<std::string_view, std::string>, 5> fields{{
        {"nodes", estimate_figure(result.nodes)},
        {"solutions", estimate_figure(result.solutions)},
        {"nodes_error", estimate_figure(result.nodes_error)},
        {"solutions_error", estimate_figure(result.solutions_error)},
        {"probes", std::to_string(result.probes)},
    }};
    std::string header;
    std::string text;
    for (const auto& [name, value] : fields) {
        const char* const comma = text.empty() ? "" : ",";
        header += fmt::format("{}{}", comma, name);
        if (format_ == Format::text) text += fmt::format("{}\t{}\n", name, value);
        if (format_ == Format::csv) text += comma + value;
        if (format_ == Format::jsonl) text += fmt::format("{}\"{}\":{}", comma, name, value);
    }
    if (format_ == Format::csv) return fmt::format("{}\n{}\n", header, text);
    return format_ == Format::jsonl ? fmt::format("{{{}}}\n", text) : text;
}

}  // namespace quadrille::service
