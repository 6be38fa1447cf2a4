#include "book/request/pack_request.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/crc.hpp>

#include "base/message.h"
#include "quadrille/error.h"
#include "service/options/values.h"
#include "service/packs/make.h"
#include "service/packs/request.h"

namespace quadrille::book {
namespace {

/// Empty grids, which are enough to lay a section out.
std::vector<Entry> blanks_for(const pack::PackOptions& pack_options, Geometry geometry) {
    std::vector<Entry> entries;
    for (const pack::GradeCount& part : pack_options.mix) {
        Entry entry{.puzzle = Grid(geometry), .solution = Grid(geometry)};
        if (part.grade) entry.grading.emplace().rating = info_of(*part.grade).lowest;
        entries.insert(entries.end(), part.count, entry);
    }
    pack::put_in_order(entries);
    return entries;
}

void check_symbol_count(const Section& section, Geometry geometry) {
    if (section.symbols.empty() || std::ssize(section.symbols) == geometry.side()) return;
    throw Error(fmt::format("`symbols` names {0} symbols, which does not fit a {1}x{1} grid", section.symbols.size(),
                            geometry.side()));
}

}  // namespace

std::optional<Starter> starter_of(const service::Arguments& arguments) {
    const bool is_book = arguments.has("new_book");
    if (!is_book && !arguments.has("new_catalogue")) return std::nullopt;
    const std::string_view own = is_book ? "new_book" : "new_catalogue";
    const std::string reason = fmt::format("cannot be used with `{}`, which only writes a file to start from", own);
    for (const auto& [name, values] : arguments.values) {
        const bool is_general = arguments.find(name)->commands == "*" || name == "threads";
        if (name != own && !is_general && name != (is_book ? "seed" : "language")) arguments.refuse({name}, reason);
    }
    if (!arguments.inputs.empty()) throw Error("puzzles " + reason);
    const std::string path = arguments.text(own).value_or("");
    if (std::error_code ignored; path != "-" && std::filesystem::is_regular_file(path, ignored))
        throw Error(fmt::format("{} is there already, and is left as it was", path));
    constexpr std::uint64_t short_seeds = 1'000'000'000;
    return Starter{path, is_book ? starter_book(arguments.number("seed").value_or(random_seed() % short_seeds))
                                 : std::string(Catalogue::source_of(arguments.text("language").value_or("")))};
}

PackRequest::PackRequest(const service::Arguments& arguments, Format format, FileAccess access)
    : arguments_(arguments), format_(format), choices_(arguments, {}) {
    check_outputs(access);
    if (arguments.has("book")) file_ = read_book_file(arguments.text("book").value_or(""));
    choices_.move_to(file_.top.place);
    choices_.add(file_.top);
    choices_.add(file_.look);
    choices_.add(arguments);
    for (const std::string_view key : {"mix", "count"}) {
        if (const Setting* const setting = file_.top.find(key); setting != nullptr && !file_.sections.empty())
            setting->fail("belongs in each [[section]], since the book has sections");
    }
    ManuscriptReader reader(file_, choices_, access, format == Format::pdf && !is_for_pictures());
    // Files that the request names stand in place of the book's sections.
    if (file_.sections.empty() || !arguments.inputs.empty()) add_source({.place = file_.top.place}, reader);
    for (const Table& table : arguments.inputs.empty() ? std::span(file_.sections) : std::span<Table>())
        add_source(table, reader);
    book_ = std::move(reader.manuscript());
    rendering_ = {.threads = threads_of(arguments),
                  .budget = arguments.environment.budget,
                  .hint_seconds = arguments.seconds("timeout")};
    pictures_ = {.format = format,
                 .size = static_cast<int>(arguments.number("pixels").value_or(0)),
                 .solutions = book_.pages.solutions,
                 .threads = rendering_.threads,
                 .dpi = static_cast<int>(arguments.number("dpi").value_or(0)),
                 .is_transparent = arguments.has("transparent")};
}

void PackRequest::check_outputs(FileAccess access) const {
    for (const service::Option* const option : arguments_.options) {
        if (access == FileAccess::refused && option->type.placeholder == "FILE" &&
            option->type.kind != service::ValueType::Kind::puzzles) {
            arguments_.refuse({option->name}, "names a file, which this request cannot");
        }
    }
    arguments_.allow_one_of({"solutions_per_page", "no_solutions"});
    if (format_ != Format::pdf) arguments_.refuse({"cover", "separate"}, "is only for a PDF");
    arguments_.allow_one_of({"cover", "separate"});
    if (format_ == Format::svg) arguments_.refuse({"dpi"}, "means nothing to an SVG");
    if (!is_for_pictures())
        arguments_.refuse({"transparent", "dpi"}, "is only for pictures: PNG, SVG, or PDF with `separate`");
}

bool PackRequest::is_for_pictures() const { return pack::is_picture(format_) || arguments_.has("separate"); }

bool PackRequest::lacks_source() const {
    const service::Arguments& first = sources_.front().choices.arguments();
    return !service::is_generated(first) && first.inputs.empty();
}

void PackRequest::add_source(const Table& table, const ManuscriptReader& reader) {
    Choices choices(arguments_, table.place);
    const bool is_section = !file_.sections.empty() && arguments_.inputs.empty();
    const Setting* const files = table.find("files");
    const auto forget_unsuited = [&] {
        if (files != nullptr || !arguments_.inputs.empty()) {
            choices.forget({"mix", "count", "grade", "rating", "clues", "needs", "max_technique", "without", "effort",
                            "pattern", "practice", "symmetry", "seed"});
        } else if (is_section) {
            choices.forget({"ungraded", "skip_bad", "column"});
        }
    };
    // What is said for the whole book holds for the sections that it suits.
    choices.add(file_.top);
    if (!sources_.empty()) choices.forget({"start_date"});
    forget_unsuited();
    choices.add(table);
    service::Arguments flags = arguments_;
    if (!sources_.empty()) flags.values.erase("start_date");
    if (files != nullptr) {
        choices.blame([&] { service::refuse_generator_options(choices.arguments()); });
        if (files->values.empty()) files->fail("names no file");
    }
    choices.add(flags);
    if (files != nullptr) forget_unsuited();
    if (is_section && files == nullptr && !service::is_generated(choices.arguments()))
        table.place.fail("this section has no puzzles: give it a 'count', a 'mix' or 'files'");
    if (arguments_.has("book") && service::is_generated(choices.arguments())) choose_seed(choices, table);
    // The title in these choices is the section's.
    choices.forget({"title", "subtitle", "author"});

    Section section = reader.section(table, choices);
    choices.blame([&] { section.scale = scale_of(choices.arguments()); });
    const auto count = static_cast<int>(section.symbols.size());
    if (service::is_generated(choices.arguments()) && Geometry::is_valid_side(count) && !choices.has("size") &&
        !choices.has("box") && !choices.has("pattern")) {
        choices.set("size", std::to_string(count));
    }
    sources_.push_back({std::move(choices), std::move(section)});
}

/// The same file always gives the same book, and no two sections of it draw from one stream.
void PackRequest::choose_seed(Choices& choices, const Table& table) const {
    if (table.find("seed") != nullptr && !arguments_.has("seed")) return;
    const pack::Titles titles = service::titles_of(choices_.arguments());
    const std::string text = titles.title + '\n' + titles.subtitle + '\n' + titles.author;
    boost::crc_32_type hash;
    hash.process_bytes(text.data(), text.size());
    // Far enough apart that the next volume can take the next seed.
    constexpr std::uint64_t stride = std::uint64_t{1} << 40;
    const std::uint64_t seed = choices_.arguments().number("seed").value_or(hash.checksum());
    choices.set("seed", std::to_string((seed + stride * sources_.size()) % seed_limit));
}

std::vector<Puzzle> PackRequest::puzzles_so_far() const {
    std::vector<Puzzle> puzzles;
    for (const Source& source : sources_) {
        for (const Entry& entry : source.section.pack.entries) puzzles.push_back(entry.as_puzzle());
    }
    return puzzles;
}

bool PackRequest::read_sources(service::Reporter& reporter) {
    for (std::size_t index = 0; index < sources_.size(); ++index) {
        const Source source = sources_[index];
        if (service::is_generated(source.choices.arguments())) continue;
        std::vector<Pack> packs;
        source.choices.blame([&] {
            packs = packs_from_inputs(source.choices.arguments(), reporter, puzzles_so_far(),
                                      format_ == Format::pdf || is_for_pictures());
            for (const Pack& pack : packs) check_symbol_count(source.section, pack.geometry);
        });
        if (packs.empty()) return false;
        if (sources_.size() == 1) book_.titles = service::titles_of(choices_.arguments(), packs.front().titles);
        // Each further shape of grid is a section of its own.
        for (std::size_t place = 0; place < packs.size(); ++place) {
            if (place > 0) {
                Section& further =
                    sources_.insert(sources_.begin() + static_cast<std::ptrdiff_t>(++index), source)->section;
                further.text.clear();
                further.start_date.reset();
            }
            sources_[index].section.pack = std::move(packs[place]);
        }
    }
    return true;
}

void PackRequest::plan(Source& source, service::Reporter& reporter) const {
    source.choices.blame([&] {
        const pack::PackOptions& pack_options =
            source.pack_options.emplace(pack_options_of(source.choices.arguments(), reporter));
        check_symbol_count(source.section, pack_options.generator.geometry);
        source.section.without = pack_options.generator.without;
        source.section.pack = pack::empty_pack_for(pack_options);
        if (format_ != Format::pdf && !is_for_pictures()) service::check_format(pack_options, format_);
    });
}

void PackRequest::gather_sections() {
    book_.sections.clear();
    for (const Source& source : sources_) book_.sections.push_back(source.section);
}

void PackRequest::check_ahead() {
    gather_sections();
    bool has_variants_to_come = false;
    for (std::size_t index = 0; index < sources_.size(); ++index) {
        const std::optional<pack::PackOptions>& pack_options = sources_[index].pack_options;
        if (!pack_options) continue;
        Pack& pack = book_.sections[index].pack;
        pack.entries = blanks_for(*pack_options, pack.geometry);
        has_variants_to_come = has_variants_to_come || !pack_options->generator.rules.empty();
    }
    if (is_for_pictures()) {
        check_pictures(book_, pictures_);
    } else if (format_ == Format::pdf) {
        check_printable(book_, has_variants_to_come);
    }
}

bool PackRequest::collect(service::Reporter& reporter, const std::function<void(std::uint64_t)>& before_generating) {
    pack::check_titles(book_.titles);
    std::uint64_t planned = 0;
    for (Source& source : sources_) {
        if (!service::is_generated(source.choices.arguments())) continue;
        plan(source, reporter);
        planned += pack::total_of(source.pack_options->mix);
    }
    if (!read_sources(reporter)) return false;
    if (planned > 0) {
        choices_.blame([&] { pack::check_count(planned + puzzles_so_far().size()); });
        if (before_generating) before_generating(planned);
        check_ahead();
    }
    for (Source& source : sources_) {
        if (!source.pack_options || arguments_.cancelled() || reporter.outcome() == service::Outcome::limited) continue;
        service::keep_out(puzzles_so_far(), source.pack_options->generator);
        const Place& place = source.section.place;
        source.section.pack =
            generate_pack(*source.pack_options, arguments_, reporter, base::located(place.file, place.line, ""));
    }

    gather_sections();
    std::erase_if(book_.sections, [](const Section& section) { return section.pack.entries.empty(); });
    // One stored pack keeps its own numbers.
    if (book_.sections.size() > 1 || choices_.has("first_number")) {
        std::uint64_t number = choices_.arguments().number("first_number").value_or(1);
        for (Section& section : book_.sections) {
            for (Entry& entry : section.pack.entries) entry.number = number++;
        }
    }
    const auto has_own_symbols = [](const Section& section) { return !section.symbols.empty(); };
    if (format_ != Format::pdf && !is_for_pictures() && std::ranges::any_of(book_.sections, has_own_symbols))
        reporter.note("these `symbols` can only be printed, so the data has numbers");
    return !book_.sections.empty();
}

std::vector<Pack> PackRequest::packs() const {
    std::vector<Pack> parts;
    for (const Section& section : book_.sections) parts.emplace_back(section.pack).titles = book_.titles;
    return service::joined_by_shape(std::move(parts));
}

}  // namespace quadrille::book
