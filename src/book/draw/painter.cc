#include "book/draw/painter.h"

#include <fmt/core.h>

#include <boost/algorithm/string/replace.hpp>
#include <boost/crc.hpp>
#include <cmath>
#include <numbers>

#include "base/escape.h"
#include "base/unicode.h"
#include "book/draw/cairo_on_demand.h"
#include "book/draw/image.h"
#include "book/draw/typeface.h"
#include "quadrille/error.h"

namespace quadrille::book {
namespace {

struct CairoRelease {
    void operator()(cairo_t* context) const { cairo_destroy(context); }
    void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
    void operator()(cairo_font_face_t* face) const { cairo_font_face_destroy(face); }
    void operator()(cairo_font_options_t* options) const { cairo_font_options_destroy(options); }
};
template <class Object>
using Owned = std::unique_ptr<Object, CairoRelease>;

void require(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS) throw Error(fmt::format("cannot draw: {}", cairo_status_to_string(status)));
}

cairo_status_t append_bytes(void* text, const unsigned char* bytes, unsigned int length) noexcept {
    try {
        static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), length);
    } catch (const std::bad_alloc&) {
        return CAIRO_STATUS_NO_MEMORY;
    }
    return CAIRO_STATUS_SUCCESS;
}

/// Each has a FreeType library of its own, so that threads share nothing. The face is closed with the library.
struct FontFile {
    std::shared_ptr<const Typeface> typeface;
    std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library{nullptr, FT_Done_FreeType};
    FT_Face face = nullptr;
};

Owned<cairo_font_face_t> open_face(const Typeface& typeface) {
    // Cairo's caches can keep a face after we have let it go, so the face owns its file.
    static constexpr cairo_user_data_key_t file_key{};
    auto file = std::make_unique<FontFile>();
    file->typeface = typeface.shared_from_this();
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw Error("cannot start FreeType");
    file->library.reset(library);
    const std::string_view bytes = typeface.bytes();
    if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()), static_cast<FT_Long>(bytes.size()),
                           0, &file->face) != 0) {
        throw Error(fmt::format("the font {} is damaged", typeface.name()));
    }
    Owned<cairo_font_face_t> face(cairo_ft_font_face_create_for_ft_face(file->face, FT_LOAD_NO_HINTING));
    require(cairo_font_face_set_user_data(face.get(), &file_key, file.get(),
                                          [](void* owned) { delete static_cast<FontFile*>(owned); }));
    static_cast<void>(file.release());
    return face;
}

void set_grey(cairo_t* context, double grey) { cairo_set_source_rgb(context, grey, grey, grey); }

void set_colour(cairo_t* context, std::uint32_t colour) {
    const auto level = [colour](int shift) { return (colour >> shift & 0xff) / 255.0; };
    cairo_set_source_rgb(context, level(16), level(8), level(0));
}

void trace(cairo_t* context, const Rectangle& area) {
    cairo_rectangle(context, area.corner.x, area.corner.y, area.width, area.height);
}

void stroke(cairo_t* context, const Pen& pen) {
    set_grey(context, pen.grey);
    cairo_set_line_width(context, pen.width);
    cairo_stroke(context);
}

void paint_path(cairo_t* context, const Drawing::Path& path) {
    if (path.radius > 0) {
        cairo_arc(context, path.points[0].x, path.points[0].y, path.radius, 0.0, 2 * std::numbers::pi);
    } else {
        for (const Point point : path.points) cairo_line_to(context, point.x, point.y);
    }
    if (path.is_closed) cairo_close_path(context);
    if (path.fill) {
        set_grey(context, *path.fill);
        path.pen ? cairo_fill_preserve(context) : cairo_fill(context);
    }
    if (!path.pen) return;
    cairo_set_line_cap(context, path.is_round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    cairo_set_line_join(context, path.is_round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    cairo_set_dash(context, &path.dash, path.dash > 0 ? 1 : 0, path.dash / 2);
    stroke(context, *path.pen);
}

void paint_picture(cairo_t* context, const Drawing::Picture& picture) {
    const Image& image = *picture.image;
    // Cairo only reads the pixels.
    auto* const pixels = reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(image.pixels.data()));
    const Owned<cairo_surface_t> source(
        cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_RGB24, image.width, image.height, 4 * image.width));
    if (!image.jpeg.empty()) {
        require(cairo_surface_set_mime_data(source.get(), CAIRO_MIME_TYPE_JPEG,
                                            reinterpret_cast<const unsigned char*>(image.jpeg.data()),
                                            image.jpeg.size(), nullptr, nullptr));
    }
    const Rectangle& area = picture.area;
    const double scale = std::max(area.width / image.width, area.height / image.height);
    cairo_save(context);
    trace(context, area);
    cairo_clip(context);
    cairo_translate(context, area.corner.x + area.width / 2, area.corner.y + area.height / 2);
    cairo_scale(context, scale, scale);
    cairo_set_source_surface(context, source.get(), -image.width / 2.0, -image.height / 2.0);
    cairo_paint(context);
    cairo_restore(context);
}

/// The glyphs are all of one typeface.
void show(cairo_t* context, const Font& font, std::span<const Glyph> shown, Painter::Faces& faces) {
    std::string text;
    std::vector<cairo_glyph_t> glyphs;
    std::vector<cairo_text_cluster_t> clusters;
    for (const Glyph& glyph : shown) {
        const std::size_t start = text.size();
        base::append_utf8(text, glyph.character);
        glyphs.push_back({glyph.index, glyph.origin.x, glyph.origin.y});
        clusters.push_back({static_cast<int>(text.size() - start), 1});
    }
    std::shared_ptr<cairo_font_face_t>& face = faces[shown.front().face];
    if (!face) face = open_face(*shown.front().face);
    set_grey(context, font.grey);
    cairo_set_font_face(context, face.get());
    const double size = font.size;
    const cairo_matrix_t matrix =
        font.is_turned ? cairo_matrix_t{0, size, -size, 0, 0, 0} : cairo_matrix_t{size, 0, 0, size, 0, 0};
    cairo_set_font_matrix(context, &matrix);
    const int count = static_cast<int>(glyphs.size());
    cairo_show_text_glyphs(context, text.data(), static_cast<int>(text.size()), glyphs.data(), count, clusters.data(),
                           count, cairo_text_cluster_flags_t{});
}

/// A page has its paper behind it, but a picture may need a background.
void paint(cairo_surface_t* surface, const Drawing& drawing, Painter::Faces& faces, bool needs_background) {
    const Owned<cairo_t> owner(cairo_create(surface));
    cairo_t* const context = owner.get();
    const Owned<cairo_font_options_t> options(cairo_font_options_create());
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(context, options.get());
    if (drawing.backdrop || needs_background) {
        set_colour(context, drawing.backdrop.value_or(0xffffff));
        cairo_paint(context);
    }

    for (const Drawing::Picture& picture : drawing.pictures) paint_picture(context, picture);
    for (const Drawing::Shade& shade : drawing.shades) {
        trace(context, shade.area);
        shade.colour ? set_colour(context, *shade.colour) : set_grey(context, shade.grey);
        cairo_fill(context);
    }
    for (auto line = drawing.lines.begin(); line != drawing.lines.end(); ++line) {
        cairo_move_to(context, line->from.x, line->from.y);
        cairo_line_to(context, line->to.x, line->to.y);
        if (line + 1 == drawing.lines.end() || line[1].pen != line->pen) stroke(context, line->pen);
    }
    for (const Drawing::Border& border : drawing.borders) {
        trace(context, border.path);
        stroke(context, border.pen);
    }
    for (const Drawing::Path& path : drawing.paths) paint_path(context, path);
    for (const auto& [font, glyphs] : drawing.letterings) {
        for (auto first = glyphs.begin(), last = first; first != glyphs.end(); first = last) {
            while (last != glyphs.end() && last->face == first->face) ++last;
            show(context, font, {first, last}, faces);
        }
    }
    require(cairo_status(context));
}

void finish(cairo_surface_t* surface) {
    cairo_surface_finish(surface);
    require(cairo_surface_status(surface));
}

void describe(cairo_surface_t* pdf, const Document& document) {
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_TITLE, document.title.c_str());
    if (!document.author.empty())
        cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_AUTHOR, document.author.c_str());
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, "Quadrille");
    for (const Bookmark& bookmark : document.bookmarks) {
        cairo_pdf_surface_add_outline(pdf, CAIRO_PDF_OUTLINE_ROOT, bookmark.name.c_str(),
                                      fmt::format("page={}", bookmark.page).c_str(), cairo_pdf_outline_flags_t{});
    }
}

/// Cairo always names itself. Spaces in its place leave the file's table of offsets true.
void blank_producer(std::string& pdf) {
    const std::size_t start = pdf.rfind("/Producer (");
    if (start == std::string::npos) return;
    const std::size_t length = pdf.find('\n', start) - start;
    pdf.replace(start, length, length, ' ');
}

/// Cairo numbers its surfaces across the whole process, and writes that number as an id.
void drop_surface_id(std::string& svg) {
    constexpr std::string_view opening = " id=\"surface";
    const std::size_t start = svg.find(opening);
    if (start != std::string::npos) svg.erase(start, svg.find('"', start + opening.size()) + 1 - start);
}

/// Cairo writes a surface of one channel as a grey PNG, which is smaller and quicker to compress than a coloured one.
Owned<cairo_surface_t> one_channel_of(cairo_surface_t* image) {
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    Owned<cairo_surface_t> channel(cairo_image_surface_create(CAIRO_FORMAT_A8, width, height));
    require(cairo_surface_status(channel.get()));
    cairo_surface_flush(image);
    const auto row_of = [](cairo_surface_t* surface, std::ptrdiff_t y) {
        return cairo_image_surface_get_data(surface) + y * cairo_image_surface_get_stride(surface);
    };
    for (int y = 0; y < height; ++y) {
        const unsigned char* const from = row_of(image, y);
        unsigned char* const to = row_of(channel.get(), y);
        // The second of a pixel's four bytes is a colour in either byte order.
        for (std::ptrdiff_t x = 0; x < width; ++x) to[x] = from[4 * x + 1];
    }
    cairo_surface_mark_dirty(channel.get());
    return channel;
}

/// Cairo writes no resolution, so this adds the pHYs chunk after the header.
void set_resolution(std::string& png, int dpi) {
    constexpr std::size_t header_end = 33;
    const auto big_endian = [](std::uint32_t value) {
        return std::string{static_cast<char>(value >> 24), static_cast<char>(value >> 16),
                           static_cast<char>(value >> 8), static_cast<char>(value)};
    };
    const std::string to_the_metre = big_endian(static_cast<std::uint32_t>(std::lround(dpi / 0.0254)));
    const std::string chunk = "pHYs" + to_the_metre + to_the_metre + '\1';
    boost::crc_32_type crc;
    crc.process_bytes(chunk.data(), chunk.size());
    png.insert(header_end,
               big_endian(static_cast<std::uint32_t>(chunk.size() - 4)) + chunk + big_endian(crc.checksum()));
}

}  // namespace

std::string Painter::pdf(const Document& document) const {
    std::string bytes;
    const Owned<cairo_surface_t> surface(cairo_pdf_surface_create_for_stream(append_bytes, &bytes, 1, 1));
    // In PDF 1.5, a newer cairo compresses its own name, where `blank_producer` would not find it.
    cairo_pdf_surface_restrict_to_version(surface.get(),
                                          document.has_metadata ? CAIRO_PDF_VERSION_1_5 : CAIRO_PDF_VERSION_1_4);
    for (int page = 1; page <= document.page_count; ++page) {
        const Drawing drawing = document.draw_page(page);
        cairo_pdf_surface_set_size(surface.get(), drawing.width, drawing.height);
        paint(surface.get(), drawing, faces_, false);
        cairo_surface_show_page(surface.get());
    }
    // An empty date takes away the present time, which would make each run's bytes differ.
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
    if (document.has_metadata) describe(surface.get(), document);
    finish(surface.get());
    if (!document.has_metadata) blank_producer(bytes);
    return bytes;
}

std::string Painter::svg(const Drawing& drawing, const std::string& name, const std::string& title) const {
    std::string bytes;
    const Owned<cairo_surface_t> surface(
        cairo_svg_surface_create_for_stream(append_bytes, &bytes, drawing.width, drawing.height));
    cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PX);
    paint(surface.get(), drawing, faces_, !is_transparent_);
    finish(surface.get());

    drop_surface_id(bytes);
    boost::replace_all(bytes, "glyph", name + "-glyph");
    // Outside an attribute, a quote can stay as it is.
    const std::string text = boost::replace_all_copy(base::xml_escaped(title), "&#34;", "\"");
    bytes.insert(bytes.find('>', bytes.find("<svg")) + 1, fmt::format("\n<title>{}</title>", text));
    return bytes;
}

std::string Painter::png(const Drawing& drawing, std::optional<int> dpi) const {
    const Owned<cairo_surface_t> image(
        cairo_image_surface_create(is_transparent_ ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                                   static_cast<int>(drawing.width), static_cast<int>(drawing.height)));
    paint(image.get(), drawing, faces_, !is_transparent_);
    std::string bytes;
    const bool has_colour =
        std::ranges::any_of(drawing.shades, [](const Drawing::Shade& shade) { return shade.colour.has_value(); });
    require(cairo_surface_write_to_png_stream(
        has_colour || is_transparent_ ? image.get() : one_channel_of(image.get()).get(), append_bytes, &bytes));
    if (dpi) set_resolution(bytes, *dpi);
    return bytes;
}

}  // namespace quadrille::book
