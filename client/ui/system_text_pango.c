/* Pango, which asks fontconfig for fonts, or Core Text on a Mac. */
#include <pango/pangocairo.h>
#include <stdlib.h>

#include "client/ui/system_text.h"

struct SystemText {
    PangoFontMap *fonts;
    PangoContext *context;
    PangoLayout *layout;
};

SystemText *system_text_open(void)
{
    SystemText *system = malloc(sizeof *system);
    if (!system)
        return NULL;
    system->fonts = pango_cairo_font_map_new();
    system->context = pango_font_map_create_context(system->fonts);
    /* Coloured fringes need a known background. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(system->context, options);
    cairo_font_options_destroy(options);
    system->layout = pango_layout_new(system->context);
    pango_layout_set_auto_dir(system->layout, FALSE);
    return system;
}

void system_text_close(SystemText *system)
{
    g_object_unref(system->layout);
    g_object_unref(system->context);
    g_object_unref(system->fonts);
    free(system);
}

static void lay_out(SystemText *system, SystemLine line)
{
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, "WenQuanYi Micro Hei,sans-serif");
    pango_font_description_set_absolute_size(font, line.size * PANGO_SCALE);
    pango_layout_set_font_description(system->layout, font);
    pango_font_description_free(font);
    pango_context_set_base_dir(system->context,
                               line.is_right_to_left ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
    pango_layout_set_text(system->layout, line.text, -1);
}

int system_text_width(SystemText *system, SystemLine line)
{
    int width;
    lay_out(system, line);
    pango_layout_get_pixel_size(system->layout, &width, NULL);
    return width;
}

static uint32_t unpremultiplied(uint32_t pixel)
{
    uint32_t alpha = pixel >> 24, result = alpha << 24;
    for (int shift = 0; alpha > 0 && shift < 24; shift += 8)
        result |= (pixel >> shift & 0xFF) * 255 / alpha << shift;
    return result;
}

void system_text_draw(SystemText *system, SystemLine line, SystemCanvas canvas)
{
    lay_out(system, line);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)canvas.pixels, CAIRO_FORMAT_ARGB32,
                                            canvas.width, canvas.height, 4 * canvas.width);
    cairo_t *pen = cairo_create(surface);
    cairo_set_source_rgb(pen, 1, 1, 1);
    cairo_move_to(pen, 0, canvas.baseline);
    pango_cairo_show_layout_line(pen, pango_layout_get_line_readonly(system->layout, 0));
    cairo_destroy(pen);
    cairo_surface_destroy(surface);
    for (int i = 0; i < canvas.width * canvas.height; i++)
        canvas.pixels[i] = unpremultiplied(canvas.pixels[i]);
}

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* fontconfig points to what it keeps by offsets, which the leak checker cannot follow. */
const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig\n";
}
#endif
