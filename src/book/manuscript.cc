#include "book/manuscript.h"

#include <algorithm>

#include "service/call.h"
#include "service/options/table.h"

namespace quadrille::book {

void Place::fail(std::string_view cause) const {
    if (file.empty()) throw Error(std::string(cause));
    throw InputError(file, line, respelled(cause, service::Spelling::json_field));
}

void Place::blame(const std::function<void()>& work) const {
    try {
        work();
    } catch (const InputError&) {
        throw;
    } catch (const service::LimitReached&) {
        throw;
    } catch (const Error& error) {
        fail(error.what());
    }
}

Manuscript::Manuscript(const Pack& pack, const PageOptions& options)
    : titles(pack.titles),
      pages(options),
      sections{{.pack = pack,
                .per_page = options.per_page,
                .solutions_per_page = options.solutions_per_page,
                .candidates = options.candidates}} {}

std::size_t Manuscript::puzzle_count() const {
    std::size_t count = 0;
    for (const Section& section : sections) count += section.pack.entries.size();
    return count;
}

Numerals numerals_of(const Section& section, const Typesetter& typesetter) {
    if (!section.symbols.empty()) return {section.symbols, typesetter};
    std::vector<std::string> texts;
    for (int digit = 1; digit <= section.pack.geometry.side(); ++digit)
        texts.push_back(section.pack.symbols.symbol(digit));
    return {texts, typesetter};
}

bool has_variants(const Section& section) {
    return !section.pack.geometry.is_plain() ||
           std::ranges::any_of(section.pack.entries, [](const Entry& entry) { return !entry.rules.empty(); });
}

}  // namespace quadrille::book
