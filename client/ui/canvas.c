#include "client/ui/canvas.h"

#include "client/render/portraits.h"

#define LEAST_WIDTH 1280.0
#define LEAST_HEIGHT 720.0
#define LARGE_BOX 3500.0 /* square units */

typedef enum {
    SHAPE_BOX,
    SHAPE_TRIANGLE,
    SHAPE_GLYPH,
    SHAPE_ICON,
    SHAPE_PORTRAIT,
} ShapeKind;

double canvas_scale_for(Vec2 pixels)
{
    return scalar_min(pixels.x / LEAST_WIDTH, pixels.y / LEAST_HEIGHT);
}

void canvas_init(Canvas *canvas)
{
    font_init(&canvas->font);
}

void canvas_attach(Canvas *canvas)
{
    gpu_create_texture(UNIT_GLYPHS, GL_R8, ATLAS_SIZE, ATLAS_SIZE);
    canvas->font.changed_y = 0;
    canvas->stream = quad_stream_create((int[]){4, 4, 4, 4, 1, 0}, sizeof(CanvasShape));
}

void canvas_free(Canvas *canvas)
{
    font_free(&canvas->font);
    free(canvas->shapes.items);
}

void canvas_begin(Canvas *canvas, Vec2 pixels)
{
    canvas->scale = canvas_scale_for(pixels);
    canvas->size = vec2_scale(pixels, 1 / canvas->scale);
    canvas->shapes.count = 0;
    font_begin_frame(&canvas->font);
}

static void upload_glyphs(Font *font)
{
    const int rows = font->shelf_y + font->shelf_height - font->changed_y;
    if (rows > 0) {
        glActiveTexture(GL_TEXTURE0 + UNIT_GLYPHS);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, font->changed_y, ATLAS_SIZE, rows, GL_RED,
                        GL_UNSIGNED_BYTE, font->atlas[font->changed_y]);
    }
    font->changed_y = ATLAS_SIZE;
}

static bool is_large_box(const Canvas *canvas, uint32_t index)
{
    const CanvasShape *shape = &canvas->shapes.items[index];
    return shape->kind == SHAPE_BOX && 4 * shape->half_size[0] * shape->half_size[1] >
                                           LARGE_BOX * canvas->scale * canvas->scale;
}

/* A software renderer takes every branch of a shader for every pixel. So the panels, which are most
 * of the pixels, are drawn by one that has no others. */
void canvas_finish(Canvas *canvas, Gpu *gpu)
{
    upload_glyphs(&canvas->font);
    const Vec2 pixels = vec2_scale(canvas->size, canvas->scale);
    for (uint32_t first = 0, end = 0; first < canvas->shapes.count; first = end) {
        const bool boxes = is_large_box(canvas, first);
        while (end < canvas->shapes.count && is_large_box(canvas, end) == boxes) {
            end++;
        }
        gpu_use(gpu, boxes ? PROGRAM_CANVAS_BOXES : PROGRAM_CANVAS, BLEND_OVER, DEPTH_IGNORE);
        glUniform2f(gpu_uniform(gpu, "canvas_size"), (float)pixels.x, (float)pixels.y);
        quad_stream_draw(gpu, &canvas->stream, canvas->shapes.items + first, end - first);
    }
}

/* The box is in pixels. The shape lasts until the next is added. */
static CanvasShape *add_shape(Canvas *canvas, ShapeKind kind, Rect box, Vec2 axis, Colour colour)
{
    const Vec2 centre = rect_centre(box);
    const CanvasShape shape = {
        .centre = {(float)centre.x, (float)centre.y},
        .half_size = {(float)(box.width / 2), (float)(box.height / 2)},
        .axis = {(float)axis.x, (float)axis.y},
        .tint = {(float)colour.red, (float)colour.green, (float)colour.blue, (float)colour.opacity},
        .kind = (float)kind,
    };
    const uint32_t index = LIST_APPEND(canvas->shapes, shape);
    return &canvas->shapes.items[index];
}

static Rect in_pixels(const Canvas *canvas, Rect rect)
{
    const double scale = canvas->scale;
    return (Rect){rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
}

/* Edges that fall between pixels would be blurred. */
static Rect snapped(Rect rect)
{
    const Vec2 corner = {scalar_round(rect.x), scalar_round(rect.y)};
    return (Rect){corner.x, corner.y, scalar_max(scalar_round(rect.x + rect.width) - corner.x, 1),
                  scalar_max(scalar_round(rect.y + rect.height) - corner.y, 1)};
}

static void add_box(Canvas *canvas, Rect pixels, Vec2 axis, double corner_radius, double stroke,
                    Colour colour)
{
    CanvasShape *shape = add_shape(canvas, SHAPE_BOX, pixels, axis, colour);
    const double roundest = scalar_min(pixels.width, pixels.height) / 2;
    shape->corner_radius = (float)scalar_min(corner_radius * canvas->scale, roundest);
    shape->stroke = (float)(stroke * canvas->scale);
}

void canvas_outline(Canvas *canvas, Rect rect, double corner_radius, double width, Colour colour)
{
    add_box(canvas, snapped(in_pixels(canvas, rect)), vec2(1, 0), corner_radius, width, colour);
}

void canvas_fill(Canvas *canvas, Rect rect, double corner_radius, Colour colour)
{
    canvas_outline(canvas, rect, corner_radius, 0, colour);
}

void canvas_ring(Canvas *canvas, Vec2 centre, double radius, double width, Colour colour)
{
    add_box(canvas, in_pixels(canvas, rect_around(centre, 2 * radius, 2 * radius)), vec2(1, 0),
            radius, width, colour);
}

void canvas_disc(Canvas *canvas, Vec2 centre, double radius, Colour colour)
{
    canvas_ring(canvas, centre, radius, 0, colour);
}

void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, double width, Colour colour)
{
    const Vec2 span = vec2_sub(to, from);
    const Rect box =
        rect_around(vec2_add_scaled(from, span, 0.5), vec2_length(span) + width, width);
    add_box(canvas, in_pixels(canvas, box), vec2_direction(span), width, 0, colour);
}

void canvas_triangle(Canvas *canvas, Vec2 centre, Vec2 direction, double size, Colour colour)
{
    add_shape(canvas, SHAPE_TRIANGLE, in_pixels(canvas, rect_around(centre, size, size * 0.85)),
              vec2_direction(direction), colour);
}

void canvas_arrow(Canvas *canvas, Vec2 from, Vec2 to, double width, Colour colour)
{
    const Vec2 span = vec2_sub(to, from);
    const Vec2 direction = vec2_direction(span);
    const double head = scalar_min(5 + 2.5 * width, vec2_length(span));
    canvas_line(canvas, from, vec2_add_scaled(to, direction, -head), width, colour);
    canvas_triangle(canvas, vec2_add_scaled(to, direction, -head / 2), direction, head, colour);
}

void canvas_diamond(Canvas *canvas, Vec2 centre, double size, double width, Colour colour)
{
    add_box(canvas, in_pixels(canvas, rect_around(centre, size, size)), vec2_direction(vec2(1, 1)),
            0, width, colour);
}

void canvas_tick(Canvas *canvas, Vec2 centre, double size, Colour colour)
{
    const Vec2 corner = vec2_add_scaled(centre, vec2(-0.15, 0.4), size);
    canvas_line(canvas, vec2_add_scaled(centre, vec2(-0.5, 0), size), corner, 0.2 * size, colour);
    canvas_line(canvas, corner, vec2_add_scaled(centre, vec2(0.5, -0.4), size), 0.2 * size, colour);
}

static void add_picture(Canvas *canvas, ShapeKind kind, Rect box, Rect source, Colour colour)
{
    float *picture = add_shape(canvas, kind, box, vec2(1, 0), colour)->picture;
    picture[0] = (float)source.x;
    picture[1] = (float)source.y;
    picture[2] = (float)(source.x + source.width);
    picture[3] = (float)(source.y + source.height);
}

void canvas_part_icon(Canvas *canvas, Rect rect, PartShape shape)
{
    const Rect source = {(double)shape / SHAPE_COUNT, 1, 1.0 / SHAPE_COUNT, -1};
    add_picture(canvas, SHAPE_ICON, in_pixels(canvas, rect), source, (Colour){1, 1, 1, 1});
}

void canvas_portrait(Canvas *canvas, Rect rect, int tile)
{
    const int row = tile / PORTRAITS_ACROSS;
    const double side = 1.0 / PORTRAITS_ACROSS;
    const Rect source = {tile % PORTRAITS_ACROSS * side, (row + 1) * side, side, -side};
    add_picture(canvas, SHAPE_PORTRAIT, in_pixels(canvas, rect), source, (Colour){1, 1, 1, 1});
}

void canvas_glyph(Canvas *canvas, Vec2 pen, const Glyph *glyph, Colour colour)
{
    if (glyph->width > 0) {
        const Rect box = {scalar_round(pen.x) + glyph->left, scalar_round(pen.y) + glyph->top,
                          glyph->width, glyph->height};
        add_picture(canvas, SHAPE_GLYPH, box, (Rect){glyph->x, glyph->y, box.width, box.height},
                    colour);
    }
}
