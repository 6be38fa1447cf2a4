// The functions of cairo and FreeType that are used.
#pragma once

#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <cairo.h>

#include "book/draw/on_demand.h"

namespace quadrille::book {

QUADRILLE_FUNCTION_OF(cairo, FT_Done_FreeType);
QUADRILLE_FUNCTION_OF(cairo, FT_Init_FreeType);
QUADRILLE_FUNCTION_OF(cairo, FT_New_Memory_Face);
QUADRILLE_FUNCTION_OF(cairo, cairo_arc);
QUADRILLE_FUNCTION_OF(cairo, cairo_clip);
QUADRILLE_FUNCTION_OF(cairo, cairo_close_path);
QUADRILLE_FUNCTION_OF(cairo, cairo_create);
QUADRILLE_FUNCTION_OF(cairo, cairo_destroy);
QUADRILLE_FUNCTION_OF(cairo, cairo_fill);
QUADRILLE_FUNCTION_OF(cairo, cairo_fill_preserve);
QUADRILLE_FUNCTION_OF(cairo, cairo_font_face_destroy);
QUADRILLE_FUNCTION_OF(cairo, cairo_font_face_set_user_data);
QUADRILLE_FUNCTION_OF(cairo, cairo_font_options_create);
QUADRILLE_FUNCTION_OF(cairo, cairo_font_options_destroy);
QUADRILLE_FUNCTION_OF(cairo, cairo_font_options_set_antialias);
QUADRILLE_FUNCTION_OF(cairo, cairo_font_options_set_hint_metrics);
QUADRILLE_FUNCTION_OF(cairo, cairo_font_options_set_hint_style);
QUADRILLE_FUNCTION_OF(cairo, cairo_ft_font_face_create_for_ft_face);
QUADRILLE_FUNCTION_OF(cairo, cairo_image_surface_create);
QUADRILLE_FUNCTION_OF(cairo, cairo_image_surface_create_for_data);
QUADRILLE_FUNCTION_OF(cairo, cairo_image_surface_get_data);
QUADRILLE_FUNCTION_OF(cairo, cairo_image_surface_get_height);
QUADRILLE_FUNCTION_OF(cairo, cairo_image_surface_get_stride);
QUADRILLE_FUNCTION_OF(cairo, cairo_image_surface_get_width);
QUADRILLE_FUNCTION_OF(cairo, cairo_line_to);
QUADRILLE_FUNCTION_OF(cairo, cairo_move_to);
QUADRILLE_FUNCTION_OF(cairo, cairo_paint);
QUADRILLE_FUNCTION_OF(cairo, cairo_pdf_surface_add_outline);
QUADRILLE_FUNCTION_OF(cairo, cairo_pdf_surface_create_for_stream);
QUADRILLE_FUNCTION_OF(cairo, cairo_pdf_surface_restrict_to_version);
QUADRILLE_FUNCTION_OF(cairo, cairo_pdf_surface_set_metadata);
QUADRILLE_FUNCTION_OF(cairo, cairo_pdf_surface_set_size);
QUADRILLE_FUNCTION_OF(cairo, cairo_rectangle);
QUADRILLE_FUNCTION_OF(cairo, cairo_restore);
QUADRILLE_FUNCTION_OF(cairo, cairo_save);
QUADRILLE_FUNCTION_OF(cairo, cairo_scale);
QUADRILLE_FUNCTION_OF(cairo, cairo_set_dash);
QUADRILLE_FUNCTION_OF(cairo, cairo_set_font_face);
QUADRILLE_FUNCTION_OF(cairo, cairo_set_font_matrix);
QUADRILLE_FUNCTION_OF(cairo, cairo_set_font_options);
QUADRILLE_FUNCTION_OF(cairo, cairo_set_line_cap);
QUADRILLE_FUNCTION_OF(cairo, cairo_set_line_join);
QUADRILLE_FUNCTION_OF(cairo, cairo_set_line_width);
QUADRILLE_FUNCTION_OF(cairo, cairo_set_source_rgb);
QUADRILLE_FUNCTION_OF(cairo, cairo_set_source_surface);
QUADRILLE_FUNCTION_OF(cairo, cairo_show_text_glyphs);
QUADRILLE_FUNCTION_OF(cairo, cairo_status);
QUADRILLE_FUNCTION_OF(cairo, cairo_status_to_string);
QUADRILLE_FUNCTION_OF(cairo, cairo_stroke);
QUADRILLE_FUNCTION_OF(cairo, cairo_surface_destroy);
QUADRILLE_FUNCTION_OF(cairo, cairo_surface_finish);
QUADRILLE_FUNCTION_OF(cairo, cairo_surface_flush);
QUADRILLE_FUNCTION_OF(cairo, cairo_surface_mark_dirty);
QUADRILLE_FUNCTION_OF(cairo, cairo_surface_set_mime_data);
QUADRILLE_FUNCTION_OF(cairo, cairo_surface_show_page);
QUADRILLE_FUNCTION_OF(cairo, cairo_surface_status);
QUADRILLE_FUNCTION_OF(cairo, cairo_surface_write_to_png_stream);
QUADRILLE_FUNCTION_OF(cairo, cairo_svg_surface_create_for_stream);
QUADRILLE_FUNCTION_OF(cairo, cairo_svg_surface_set_document_unit);
QUADRILLE_FUNCTION_OF(cairo, cairo_translate);

}  // namespace quadrille::book
