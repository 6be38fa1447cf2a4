#include "book/draw/typeface.h"

#include <hb.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/embedded_file.h"
#include "book/draw/on_demand.h"
#include "quadrille/error.h"

namespace quadrille::base {

/// Defined by this module's CMakeLists.txt.
std::span<const EmbeddedFile> book_fonts();

}  // namespace quadrille::base

namespace quadrille::book {
namespace {

QUADRILLE_FUNCTION_OF(harfbuzz, hb_blob_create);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_blob_destroy);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_blob_get_length);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_buffer_add_utf32);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_buffer_create);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_buffer_destroy);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_buffer_get_glyph_infos);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_buffer_get_glyph_positions);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_buffer_guess_segment_properties);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_buffer_set_cluster_level);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_buffer_set_language);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_face_create);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_face_destroy);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_face_get_glyph_count);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_face_get_upem);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_face_reference_table);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_font_create);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_font_destroy);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_font_get_glyph_extents);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_font_get_nominal_glyph);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_language_from_string);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_script_get_horizontal_direction);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_shape);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_unicode_compose);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_unicode_funcs_get_default);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_unicode_general_category);
QUADRILLE_FUNCTION_OF(harfbuzz, hb_unicode_script);

template <class Object>
using HarfBuzzOwned = std::unique_ptr<Object, void (*)(Object*)>;

constexpr hb_feature_t feature(hb_tag_t tag, std::uint32_t value) { return {tag, value, 0, ~0U}; }

/// With no ligatures, each glyph stands for one character when a reader copies or searches the text.
constexpr std::array shaping_features{feature(HB_TAG('l', 'n', 'u', 'm'), 1), feature(HB_TAG('l', 'i', 'g', 'a'), 0),
                                      feature(HB_TAG('c', 'l', 'i', 'g'), 0), feature(HB_TAG('c', 'a', 'l', 't'), 0)};

/// HarfBuzz takes a missing part of a font for empty, so the letters there would print as blanks.
bool is_cut_short(std::string_view font) {
    const auto number_at = [&](std::size_t place, std::size_t length) {
        std::uint64_t number = 0;
        for (const unsigned char byte : font.substr(std::min(place, font.size()), length)) number = number << 8 | byte;
        return number;
    };
    // The directory has a header of 12 bytes, and then 16 for each table: tag, checksum, offset and length.
    const std::size_t start = font.starts_with("ttcf") ? number_at(12, 4) : 0;
    for (std::size_t table = 0; table < number_at(start + 4, 2); ++table) {
        const std::size_t record = start + 12 + 16 * table;
        if (number_at(record + 8, 4) + number_at(record + 12, 4) > font.size()) return true;
    }
    return false;
}

}  // namespace

std::shared_ptr<const Typeface> Typeface::built_in(std::string_view file) {
    static const auto faces = [] {
        std::map<std::string_view, std::shared_ptr<const Typeface>> opened;
        for (const auto& [path, bytes] : base::book_fonts()) {
            const std::string_view name = path.substr(path.rfind('/') + 1);
            opened[name].reset(new Typeface(name.substr(0, name.find_first_of("-.")), bytes));
        }
        return opened;
    }();
    return faces.at(file);
}

Typeface::Typeface(std::string name, std::string bytes)
    : name_(std::move(name)), owned_bytes_(std::move(bytes)), bytes_(owned_bytes_) {
    open();
}

Typeface::Typeface(std::string_view name, std::string_view lasting_bytes) : name_(name), bytes_(lasting_bytes) {
    open();
}

void Typeface::open() {
    const HarfBuzzOwned<hb_blob_t> blob(
        hb_blob_create(bytes_.data(), static_cast<unsigned>(bytes_.size()), HB_MEMORY_MODE_READONLY, nullptr, nullptr),
        hb_blob_destroy);
    const HarfBuzzOwned<hb_face_t> face(hb_face_create(blob.get(), 0U), hb_face_destroy);
    const auto has_table = [&](hb_tag_t tag) {
        const HarfBuzzOwned<hb_blob_t> table(hb_face_reference_table(face.get(), tag), hb_blob_destroy);
        return hb_blob_get_length(table.get()) > 0;
    };
    if (hb_face_get_glyph_count(face.get()) == 0) throw Error("it is not a TrueType or OpenType font");
    if (is_cut_short(bytes_)) throw Error("it is cut short");
    if (!has_table(HB_TAG('g', 'l', 'y', 'f')) && !has_table(HB_TAG('C', 'F', 'F', ' '))) {
        throw Error("it has no outlines that a PDF can hold");
    }
    em_ = hb_face_get_upem(face.get());
    font_ = HarfBuzzOwned<hb_font_t>(hb_font_create(face.get()), hb_font_destroy);
}

bool Typeface::has(char32_t character) const {
    hb_codepoint_t index = 0;
    return hb_font_get_nominal_glyph(font_.get(), hb_codepoint_t{character}, &index) != 0;
}

std::vector<Typeface::Shaped> Typeface::shape(std::u32string_view text) const {
    const HarfBuzzOwned<hb_buffer_t> buffer(hb_buffer_create(), hb_buffer_destroy);
    const std::vector<std::uint32_t> codes(text.begin(), text.end());
    hb_buffer_add_utf32(buffer.get(), codes.data(), static_cast<int>(codes.size()), 0U, -1);
    hb_buffer_set_cluster_level(buffer.get(), HB_BUFFER_CLUSTER_LEVEL_CHARACTERS);
    // The guess would take the language from the locale, and the bytes of a book must not depend on that.
    hb_buffer_set_language(buffer.get(), hb_language_from_string("und", -1));
    hb_buffer_guess_segment_properties(buffer.get());
    hb_shape(font_.get(), buffer.get(), shaping_features.data(), unsigned{shaping_features.size()});

    unsigned count = 0;
    const hb_glyph_info_t* const infos = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* const positions = hb_buffer_get_glyph_positions(buffer.get(), &count);
    std::vector<Shaped> glyphs;
    for (unsigned at = 0; at < count; ++at) {
        glyphs.push_back({infos[at].codepoint, infos[at].cluster, positions[at].x_advance / em_,
                          positions[at].x_offset / em_, positions[at].y_offset / em_});
    }
    return glyphs;
}

Typeface::Ink Typeface::ink(std::uint32_t index) const {
    hb_glyph_extents_t box{};
    hb_font_get_glyph_extents(font_.get(), index, &box);
    return {box.x_bearing / em_, (box.x_bearing + box.width) / em_, box.y_bearing / em_,
            (box.y_bearing + box.height) / em_};
}

std::u32string composed(std::u32string_view text) {
    constexpr char32_t first_accent = 0x300;
    std::u32string result;
    for (const char32_t character : text) {
        hb_codepoint_t both = 0;
        if (character >= first_accent && !result.empty() &&
            hb_unicode_compose(hb_unicode_funcs_get_default(), hb_codepoint_t{result.back()}, hb_codepoint_t{character},
                               &both) != 0) {
            result.back() = both;
        } else {
            result += character;
        }
    }
    return result;
}

bool is_part_of_words(char32_t character) {
    const auto category = hb_unicode_general_category(hb_unicode_funcs_get_default(), hb_codepoint_t{character});
    return HB_UNICODE_GENERAL_CATEGORY_LOWERCASE_LETTER <= category &&
           category <= HB_UNICODE_GENERAL_CATEGORY_DECIMAL_NUMBER;
}

bool is_right_to_left(char32_t character) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), hb_codepoint_t{character});
    return hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
}

}  // namespace quadrille::book
