// cairo and FreeType, loaded at their first use. Linking them, and the X libraries behind them, would add about
// 2 ms to the start of every command. Inside this namespace each name below hides the library's own, so calls are
// written as usual.
#pragma once

#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <cairo.h>

namespace quadrille::book {

/// A function of cairo, or of the FreeType that cairo uses. Throws Error if they are not installed.
[[nodiscard]] void* drawing_function(const char* name);

#define QUADRILLE_ON_DEMAND(name)                                                                  \
    inline constexpr auto name = [](auto... arguments) {                                           \
        static const auto function = reinterpret_cast<decltype(&::name)>(drawing_function(#name)); \
        return function(arguments...);                                                             \
    }

QUADRILLE_ON_DEMAND(FT_Done_FreeType);
QUADRILLE_ON_DEMAND(FT_Get_Char_Index);
QUADRILLE_ON_DEMAND(FT_Get_Kerning);
QUADRILLE_ON_DEMAND(FT_Init_FreeType);
QUADRILLE_ON_DEMAND(FT_Load_Glyph);
QUADRILLE_ON_DEMAND(FT_New_Memory_Face);
QUADRILLE_ON_DEMAND(cairo_arc);
QUADRILLE_ON_DEMAND(cairo_close_path);
QUADRILLE_ON_DEMAND(cairo_create);
QUADRILLE_ON_DEMAND(cairo_destroy);
QUADRILLE_ON_DEMAND(cairo_fill);
QUADRILLE_ON_DEMAND(cairo_fill_preserve);
QUADRILLE_ON_DEMAND(cairo_font_face_destroy);
QUADRILLE_ON_DEMAND(cairo_font_face_set_user_data);
QUADRILLE_ON_DEMAND(cairo_font_options_create);
QUADRILLE_ON_DEMAND(cairo_font_options_destroy);
QUADRILLE_ON_DEMAND(cairo_font_options_set_antialias);
QUADRILLE_ON_DEMAND(cairo_font_options_set_hint_metrics);
QUADRILLE_ON_DEMAND(cairo_font_options_set_hint_style);
QUADRILLE_ON_DEMAND(cairo_ft_font_face_create_for_ft_face);
QUADRILLE_ON_DEMAND(cairo_image_surface_create);
QUADRILLE_ON_DEMAND(cairo_image_surface_get_data);
QUADRILLE_ON_DEMAND(cairo_image_surface_get_height);
QUADRILLE_ON_DEMAND(cairo_image_surface_get_stride);
QUADRILLE_ON_DEMAND(cairo_image_surface_get_width);
QUADRILLE_ON_DEMAND(cairo_line_to);
QUADRILLE_ON_DEMAND(cairo_move_to);
QUADRILLE_ON_DEMAND(cairo_paint);
QUADRILLE_ON_DEMAND(cairo_pdf_surface_add_outline);
QUADRILLE_ON_DEMAND(cairo_pdf_surface_create_for_stream);
QUADRILLE_ON_DEMAND(cairo_pdf_surface_restrict_to_version);
QUADRILLE_ON_DEMAND(cairo_pdf_surface_set_metadata);
QUADRILLE_ON_DEMAND(cairo_pdf_surface_set_size);
QUADRILLE_ON_DEMAND(cairo_rectangle);
QUADRILLE_ON_DEMAND(cairo_set_dash);
QUADRILLE_ON_DEMAND(cairo_set_font_face);
QUADRILLE_ON_DEMAND(cairo_set_font_options);
QUADRILLE_ON_DEMAND(cairo_set_font_size);
QUADRILLE_ON_DEMAND(cairo_set_line_cap);
QUADRILLE_ON_DEMAND(cairo_set_line_join);
QUADRILLE_ON_DEMAND(cairo_set_line_width);
QUADRILLE_ON_DEMAND(cairo_set_source_rgb);
QUADRILLE_ON_DEMAND(cairo_show_text_glyphs);
QUADRILLE_ON_DEMAND(cairo_status);
QUADRILLE_ON_DEMAND(cairo_status_to_string);
QUADRILLE_ON_DEMAND(cairo_stroke);
QUADRILLE_ON_DEMAND(cairo_surface_destroy);
QUADRILLE_ON_DEMAND(cairo_surface_finish);
QUADRILLE_ON_DEMAND(cairo_surface_flush);
QUADRILLE_ON_DEMAND(cairo_surface_get_type);
QUADRILLE_ON_DEMAND(cairo_surface_mark_dirty);
QUADRILLE_ON_DEMAND(cairo_surface_show_page);
QUADRILLE_ON_DEMAND(cairo_surface_status);
QUADRILLE_ON_DEMAND(cairo_surface_write_to_png_stream);
QUADRILLE_ON_DEMAND(cairo_svg_surface_create_for_stream);
QUADRILLE_ON_DEMAND(cairo_svg_surface_set_document_unit);

#undef QUADRILLE_ON_DEMAND

}  // namespace quadrille::book
