#include "book/request/manuscript_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <cmath>

#include "base/message.h"
#include "base/unicode.h"
#include "book/request/values.h"
#include "quadrille/error.h"
#include "service/packs/request.h"

namespace quadrille::book {
namespace {

/// What a function of values.h makes of an option, or nothing if that is not given.
template <class Parse>
auto parsed(const Choices& choices, std::string_view option, Parse parse) -> std::optional<decltype(parse(""))> {
    if (!choices.has(option)) return std::nullopt;
    try {
        return parse(choices.arguments().text(option).value_or(""));
    } catch (const Error& error) {
        choices.fail(option, error.what());
    }
}

/// The same for the file that a key names.
template <class Open>
auto opened_by(const Setting& setting, Open open) {
    const std::string path = setting.path_to(setting.text());
    try {
        return open(path);
    } catch (const Error& error) {
        setting.fail(error.what());
    }
}

Place start_of(const Setting& setting) { return {setting.place.file, setting.place.line + setting.lines_before_text}; }

template <class Names>
std::size_t place_among(const Names& names, std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
}

}  // namespace

ManuscriptReader::ManuscriptReader(const BookFile& file, const Choices& choices, FileAccess access, bool is_typeset)
    : file_(file), choices_(choices) {
    const service::Arguments& arguments = choices.arguments();
    choices.blame([&] { book_.pages = page_options_of(arguments); });
    book_.look = Look(static_cast<Style>(place_among(pack::style_names, arguments.text("style").value_or(""))));
    read_language(access);
    read_fonts();
    if (is_typeset) typesetter_.emplace(book_.look.fonts);
    read_look();
    read_titles();
    read_matter();
    read_cover();
    book_.is_puzzles_only = choices.has("puzzles_only");
    book_.has_cover = choices.has("cover");
    book_.first_page = static_cast<int>(arguments.number("first_page").value_or(1));
    book_.has_contents = file.top.flag_or("contents", true);
    book_.has_how_to_play = file.top.flag_or("how_to_play", true);
    if (const Setting* const days = file.top.find("days_apart")) {
        book_.days_apart = static_cast<int>(days->number(1, 366));
        if (book_.days_apart != days->number(1, 366)) days->fail("must be a whole number");
    }
}

void ManuscriptReader::read_language(FileAccess access) {
    const std::string language = choices_.arguments().text("language").value_or("");
    const std::vector<std::string> codes = Catalogue::languages();
    if (std::ranges::count(codes, language) > 0) {
        if (language != book_.words.language()) book_.words = Catalogue(language);
    } else if (access == FileAccess::allowed && boost::iends_with(language, ".po")) {
        book_.words = Catalogue(*parsed(choices_, "language", open_text), language);
    } else {
        choices_.fail("language", fmt::format("does not take {}; choose from {}{}", base::quoted(language),
                                              base::listed(codes, std::identity()),
                                              access == FileAccess::allowed ? ", or name a .po file of your own" : ""));
    }
}

void ManuscriptReader::read_fonts() {
    Fonts& fonts = book_.look.fonts;
    const auto font_at = [&](std::string_view key, const Fonts::Face& otherwise) {
        const Setting* const setting = file_.look.find(key);
        return setting == nullptr ? otherwise : opened_by(*setting, open_font);
    };
    if (const auto regular = parsed(choices_, "font", open_font)) fonts.text.fill(fonts.italic = *regular);
    // The file's other weights go with its own font, and not with one that a flag puts in its place.
    const bool is_replaced = choices_.has("font") && choices_.setting("font") == nullptr;
    if (!is_replaced || choices_.setting("bold_font") == nullptr) {
        if (const auto bold = parsed(choices_, "bold_font", open_font)) fonts.text = {fonts.text[0], *bold, *bold};
    }
    if (!is_replaced) fonts.italic = font_at("italic_font", fonts.italic);
    fonts.digits = fonts.text;
    if (const Fonts::Face digits = font_at("digit_font", nullptr)) fonts.digits.fill(digits);
    if (const Fonts::Face bold = font_at("bold_digit_font", nullptr)) fonts.digits = {fonts.digits[0], bold, bold};
    fonts.text.back() = font_at("heading_font", fonts.text.back());
    fonts.symbols = font_at("symbol_font", fonts.symbols);
}

void ManuscriptReader::read_look() {
    Look& look = book_.look;
    const auto length_at = [](const Table& table, std::string_view key, double least, double most, bool is_type) {
        const Setting* const setting = table.find(key);
        return setting == nullptr ? std::nullopt : std::optional(setting->length(least, most, is_type));
    };
    look.text_size = length_at(file_.look, "text_size", 5, 72, true);
    look.grids.thin = length_at(file_.look, "thin_line", 0.1, 6, true);
    look.grids.thick = length_at(file_.look, "thick_line", 0.1, 12, true);
    const auto margin = [&](std::string_view key) { return length_at(file_.margins, key, 0, 10 * inch, false); };
    look.margins = {margin("top"), margin("bottom"), margin("inside"), margin("outside")};
    if (const Setting* const shading = file_.look.find("shading")) {
        constexpr std::array<std::string_view, 3> names{"none", "boxes", "givens"};
        if (place_among(names, shading->text()) == names.size()) shading->fail("must be none, boxes or givens");
        look.grids.shading = static_cast<Shading>(place_among(names, shading->text()));
    }
    if (const Setting* const shade = file_.look.find("shade")) look.grids.shade = 1 - shade->number(1, 50) / 100;
    look.has_running_heads = file_.look.flag_or("running_heads", true);
    look.has_pointers = file_.look.flag_or("pointers", true);
    look.opens_right = file_.look.flag_or("open_right", false);
    look.caption = pattern_of("caption", caption_fields, Weight::black);
    look.caption_note = pattern_of("caption_note", caption_fields, Weight::regular);
    look.date_format = pattern_of("date_format", date_fields, Weight::regular);
    for (const GradeInfo& grade : grades())
        look.levels[static_cast<std::size_t>(grade.grade)] = line_of(file_.levels, grade.name, Weight::black);
    for (const Table* const table : {&file_.top, &file_.look, &file_.margins}) {
        for (const Setting& setting : table->settings) book_.places[setting.key] = setting.place;
    }
}

void ManuscriptReader::read_titles() {
    for (const auto& [name, text] : pack::fields_of(book_.titles)) {
        if (choices_.setting(name) == nullptr) continue;
        const std::string line = line_of(name, name == "title" ? Weight::black : Weight::regular);
        choices_.setting(name)->place.blame([&, field = name] { pack::check_title(field, line); });
    }
    book_.titles = service::titles_of(choices_.arguments());
    book_.short_title = line_of("short_title");
    book_.imprint.publisher = line_of(file_.top, "publisher");
    book_.imprint.isbn = parsed(choices_, "isbn", parse_isbn).value_or("");
    const std::string copyright = choices_.arguments().text("copyright").value_or("");
    if (!base::decode_utf8(copyright)) choices_.fail("copyright", "is not valid UTF-8");
    book_.imprint.copyright = plain_text(copyright);
    const Setting* const setting = choices_.setting("copyright");
    check(book_.imprint.copyright, setting == nullptr ? Place() : start_of(*setting));
}

void ManuscriptReader::read_matter() {
    const Catalogue& words = book_.words;
    if (const Setting* const dedication = file_.top.find("dedication"))
        book_.front.push_back({"", markup_of(dedication, true), dedication->place});
    for (const Table& table : file_.front) book_.front.push_back(matter_of(table));
    if (const Setting* const introduction = file_.top.find("introduction")) {
        const auto titled = std::ranges::find_if(book_.front, [](const Matter& each) { return !each.title.empty(); });
        book_.front.insert(titled, {words("Introduction"), markup_of(introduction), introduction->place});
    }
    for (const Table& table : file_.back) book_.back.push_back(matter_of(table));
    if (const Setting* const others = file_.top.find("also_by")) {
        const std::string& author = book_.titles.author;
        Matter matter{
            author.empty() ? words("More books") : words("Also by {author}", {{"author", author}}), {}, others->place};
        if (others->type != Setting::Type::list) matter.text = markup_of(others, true);
        for (const std::string& title :
             others->type == Setting::Type::list ? others->values : std::vector<std::string>())
            matter.text.push_back({.line = 1, .spans = {{title, false, true}}});
        check(matter.text, others->place);
        book_.back.push_back(std::move(matter));
    }
    // An empty key is one that has not been filled in yet.
    for (std::vector<Matter>* const matters : {&book_.front, &book_.back})
        std::erase_if(*matters, [](const Matter& matter) { return matter.text.empty(); });
}

void ManuscriptReader::read_cover() {
    const Table& table = file_.cover;
    Look& look = book_.look;
    if (const Setting* const colour = table.find("colour")) look.colour = colour->colour();
    if (const Setting* const accent = table.find("accent")) look.accent = accent->colour();
    if (const Setting* const picture = table.find("picture"))
        book_.cover.picture =
            opened_by(*picture, [&](const std::string& path) { return open_picture(path, look.colour); });
    book_.cover.is_filled = table.flag_or("fill", false);
    if (book_.cover.is_filled && !book_.cover.picture) table.find("fill")->fail("needs a 'picture'");
    book_.cover.back = markup_of(table.find("back_text"), false, look.colour);
    book_.cover.place = table.find("back_text") != nullptr ? table.find("back_text")->place : Place();
}

Matter ManuscriptReader::matter_of(const Table& table) const {
    Matter matter{line_of(table, "title", Weight::black), {}, table.place};
    const Setting* const file = table.find("file");
    if (file != nullptr && table.find("text") != nullptr) file->fail("and 'text' cannot be used together");
    const bool keeps_lines = matter.title.empty();
    matter.text = file == nullptr
                      ? markup_of(table.find("text"), keeps_lines)
                      : markup_of(opened_by(*file, open_text), {file->path_to(file->text()), 1}, keeps_lines, 0xffffff);
    if (const Setting* const picture = table.find("picture")) {
        const auto image = opened_by(*picture, [](const std::string& path) { return open_picture(path, 0xffffff); });
        matter.text.insert(matter.text.begin(), {.kind = Block::Kind::picture, .picture = image});
    }
    if (matter.text.empty()) table.place.fail("this page is empty: give it 'text', a 'file' or a 'picture'");
    return matter;
}

Section ManuscriptReader::section(const Table& table, Choices& choices) const {
    const pack::PageOptions pages = page_options_of(choices.arguments());
    Section section{.title = line_of(table, "title", Weight::black),
                    .description = line_of(table, "description"),
                    .text = markup_of(table.find("text")),
                    .symbols = parsed(choices, "symbols", parse_printed_symbols).value_or(std::vector<std::string>()),
                    .per_page = pages.per_page,
                    .solutions_per_page = pages.solutions_per_page,
                    .candidates = pages.candidates,
                    .start_date = parsed(choices, "start_date", parse_date),
                    .place = choices.place()};
    if (section.symbols.empty()) return section;
    if (typesetter_) choices.blame([&] { static_cast<void>(Numerals(section.symbols, *typesetter_)); });
    choices.withhold("symbols");
    return section;
}

std::string ManuscriptReader::fault_in(std::string_view text, const Font& font) const {
    return typesetter_ ? typesetter_->fault_in(text, font) : "";
}

std::string ManuscriptReader::line_of(const Table& table, std::string_view key, Weight weight) const {
    const Setting* const setting = table.find(key);
    if (setting == nullptr) return "";
    if (const std::string fault = fault_in(setting->text(), {weight}); !fault.empty()) setting->fail(fault);
    if (!setting->text().empty()) setting->place.blame([&] { pack::check_title(key, setting->text()); });
    return setting->text();
}

std::string ManuscriptReader::line_of(std::string_view option, Weight weight) const {
    std::string text = choices_.arguments().text(option).value_or("");
    if (!base::decode_utf8(text)) choices_.fail(option, "is not valid UTF-8");
    if (const std::string fault = fault_in(text, {weight}); !fault.empty()) choices_.fail(option, fault);
    return text;
}

std::optional<std::string> ManuscriptReader::pattern_of(std::string_view key, std::span<const std::string_view> fields,
                                                        Weight weight) const {
    if (file_.look.find(key) == nullptr) return std::nullopt;
    std::string pattern = line_of(file_.look, key, weight);
    for (const std::string& name : fields_in(pattern)) {
        if (std::ranges::count(fields, name) > 0) continue;
        file_.look.find(key)->fail(
            fmt::format("has {{{}}}, and the fields are {}", name, base::listed(fields, std::identity())));
    }
    return pattern;
}

void ManuscriptReader::check(const Text& text, const Place& start) const {
    for (const Block& block : text) {
        for (const Span& span : block.spans) {
            const bool is_heading = block.kind != Block::Kind::paragraph;
            const Font font{.weight = is_heading     ? Weight::black
                                      : span.is_bold ? Weight::bold
                                                     : Weight::regular,
                            .family = span.is_italic && !span.is_bold && !is_heading ? Family::italic : Family::text};
            const std::string fault = span.text == "\n" ? "" : fault_in(span.text, font);
            if (fault.empty()) continue;
            Place{start.file, start.line + block.line - 1}.fail(start.file.empty() ? "`copyright` " + fault
                                                                                   : "this paragraph " + fault);
        }
    }
}

Text ManuscriptReader::markup_of(std::string_view source, const Place& start, bool keeps_lines,
                                 std::uint32_t behind) const {
    const auto open = [&](const std::string& name, std::uint64_t line) {
        const Setting picture{"picture", {start.file, start.line + line - 1}, Setting::Type::text, {name}};
        return opened_by(picture, [&](const std::string& path) { return open_picture(path, behind); });
    };
    Text text = read_markup(source, {keeps_lines, book_.words.language().starts_with("en"), open});
    check(text, start);
    return text;
}

Text ManuscriptReader::markup_of(const Setting* setting, bool keeps_lines, std::uint32_t behind) const {
    return setting == nullptr ? Text() : markup_of(setting->text(), start_of(*setting), keeps_lines, behind);
}

}  // namespace quadrille::book
