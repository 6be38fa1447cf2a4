#include "book/words/catalogue.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "base/embedded_file.h"
#include "base/message.h"
#include "quadrille/error.h"

namespace quadrille::base {

/// Defined by this module's CMakeLists.txt.
std::span<const EmbeddedFile> book_catalogues();

}  // namespace quadrille::base

namespace quadrille::book {
namespace {

constexpr std::string_view catalogue_version = "1";

/// The pattern with each `{name}` replaced by what `value_of` gives for the name.
template <class ValueOf>
std::string with_fields_replaced(std::string_view pattern, ValueOf value_of) {
    std::string text;
    for (std::size_t close = pattern.find('}'); close != std::string_view::npos; close = pattern.find('}')) {
        const std::size_t open = std::min(pattern.rfind('{', close), close + 1);
        text += pattern.substr(0, open);
        if (open < close) text += value_of(pattern.substr(open + 1, close - open - 1));
        pattern.remove_prefix(close + 1);
    }
    return text.append(pattern);
}

std::string header_value(const std::string& header, std::string_view key) {
    const std::size_t start = ("\n" + header).find(fmt::format("\n{}:", key));
    if (start == std::string::npos) return "";
    const std::string line = header.substr(start, header.find('\n', start) - start);
    return boost::trim_copy(line.substr(key.size() + 1));
}

bool is_needed(const PoEntry& model, Topics topics) {
    if (model.context == "hints") return topics.hints;
    if (model.context == "variants") return topics.variants;
    if (model.context == "variant hints") return topics.variants && topics.hints;
    return model.context == "dates" ? topics.dates : !model.id.empty();
}

}  // namespace

std::string filled(std::string_view pattern, Fields fields) {
    return with_fields_replaced(pattern, [&](std::string_view name) {
        const Field* const field = std::ranges::find(fields, name, &Field::name);
        return field == fields.end() ? fmt::format("{{{}}}", name) : field->value;
    });
}

std::set<std::string> fields_in(std::string_view pattern) {
    std::set<std::string> names;
    with_fields_replaced(pattern, [&](std::string_view name) { return *names.emplace(name).first; });
    return names;
}

std::vector<std::string> Catalogue::languages() {
    std::vector<std::string> codes;
    for (const auto& [name, bytes] : base::book_catalogues()) codes.emplace_back(name.substr(0, name.find('.')));
    return codes;
}

std::string_view Catalogue::source_of(std::string_view language) {
    for (const auto& [name, bytes] : base::book_catalogues()) {
        if (name.substr(0, name.find('.')) == language) return bytes;
    }
    throw Error(fmt::format("there is no built-in language {}; choose from {}", base::quoted(language),
                            base::listed(languages(), std::identity())));
}

Catalogue::Catalogue(std::string_view language) : Catalogue(source_of(language), fmt::format("{}.po", language)) {}

Catalogue::Catalogue(std::string_view text, std::string file) : file_(std::move(file)) {
    for (const PoEntry& read : read_po(text, file_)) {
        if (read.forms.empty()) throw InputError(file_, read.line, "this msgid has no msgstr");
        if (const auto [earlier, is_new] = entries_.emplace(read.id, read); !is_new) {
            throw InputError(file_, read.line, fmt::format("this msgid is on line {} too", earlier->second.line));
        }
    }
    const PoEntry header = entries_.contains("") ? entries_.at("") : PoEntry{.line = 1, .forms = {""}};
    // An editor may drop a header that it does not know.
    if (const std::string version = header_value(header.forms.front(), "X-Quadrille-Version");
        !version.empty() && version != catalogue_version) {
        throw InputError(file_, header.line,
                         fmt::format("this catalogue has version {}, and this program reads version {}",
                                     base::quoted(version), catalogue_version));
    }
    language_ = header_value(header.forms.front(), "Language");
    try {
        plural_ = PluralRule(header_value(header.forms.front(), "Plural-Forms"));
    } catch (const Error& error) {
        throw InputError(file_, header.line, error.what());
    }
}

std::string Catalogue::fault_of(const PoEntry& given, const PoEntry& model) const {
    const bool is_plural = !model.plural_id.empty();
    if (std::ranges::any_of(given.forms, &std::string::empty)) return "is empty";
    if (given.is_fuzzy) return "is marked fuzzy: confirm it, and take the mark away";
    if (const std::size_t wanted = is_plural ? plural_.form_count() : 1; given.forms.size() != wanted) {
        return fmt::format("has {}, and needs {}", base::counted(given.forms.size(), "form"), wanted);
    }
    const std::set<std::string> known = fields_in(model.id + model.plural_id);
    for (const std::string& form : given.forms) {
        const std::set<std::string> used = fields_in(form);
        for (const std::string& name : used) {
            if (!known.contains(name)) return fmt::format("has {{{}}}, which the message does not", name);
        }
        // A form may spell its number out, an author may go unnamed, and a date may leave a part out.
        for (const std::string& name : known) {
            if (!used.contains(name) && name != "count" && name != "author" && model.context != "dates")
                return fmt::format("lacks {{{}}}", name);
        }
    }
    return "";
}

void Catalogue::check(Topics topics, const std::function<std::string(std::string_view)>& fault_in) const {
    static const std::vector<PoEntry> models = read_po(source_of("en"), "en.po");
    std::vector<std::string_view> missing;
    for (const PoEntry& model : models) {
        if (!is_needed(model, topics)) continue;
        const auto found = entries_.find(model.id);
        if (found == entries_.end()) {
            missing.push_back(model.id);
            continue;
        }
        std::string fault = fault_of(found->second, model);
        for (const std::string& form : found->second.forms) {
            if (fault.empty() && fault_in) fault = fault_in(form);
        }
        if (fault.empty()) continue;
        throw InputError(file_, found->second.line, fmt::format("the translation of \"{}\" {}", model.id, fault));
    }
    if (missing.empty()) return;
    const std::string others = missing.size() > 1 ? ", nor of " + base::counted(missing.size() - 1, "other") : "";
    throw InputError(
        file_, 0,
        fmt::format("there is no translation of \"{}\"{}; `new_catalogue` writes a file with every message",
                    missing.front(), others));
}

const PoEntry& Catalogue::entry(std::string_view id) const {
    const auto found = entries_.find(id);
    if (found != entries_.end() && !found->second.forms.front().empty()) return found->second;
    throw InputError(file_, 0, fmt::format("there is no translation of \"{}\"", id));
}

std::string Catalogue::operator()(std::string_view id, Fields fields) const {
    return filled(entry(id).forms.front(), fields);
}

std::string Catalogue::counted(std::string_view id, std::uint64_t count, Fields fields) const {
    const std::string& form = entry(id).forms.at(plural_.form_for(count));
    return filled(filled(form, {{"count", std::to_string(count)}}), fields);
}

std::string Catalogue::joined(std::vector<std::string> items) const {
    if (items.size() < 2) return items.empty() ? "" : items.front();
    const Catalogue& words = *this;
    const std::string last = std::move(items.back());
    items.pop_back();
    return words("{others} and {last}", {{"others", boost::join(items, ", ")}, {"last", last}});
}

}  // namespace quadrille::book
