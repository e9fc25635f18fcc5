uniform sampler2D glyphs;
uniform sampler2D icons;
uniform sampler2D portraits;

in vec2 local;
in vec2 place;
flat in vec4 shape;
flat in vec4 ink;
flat in int shape_kind;

out vec4 colour;

// As ShapeKind in client/ui/canvas.c.
const int BOX = 0, TRIANGLE = 1, GLYPH = 2, ICON = 3, PORTRAIT = 4;

// Signed distances: below zero inside.
float to_box()
{
    vec2 beyond = abs(local) - shape.xy + shape.z;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
}

float to_triangle() // it points along +x
{
    vec2 slope_normal = normalize(vec2(shape.y, 2.0 * shape.x));
    return max(dot(vec2(local.x - shape.x, abs(local.y)), slope_normal), -local.x - shape.x);
}

void main()
{
#ifdef ONLY_BOXES
    const int shape_kind = BOX;
#endif
    if (shape_kind == ICON) {
        colour = textureLod(icons, place, 0.0) * ink;
    } else if (shape_kind == PORTRAIT) {
        colour = textureLod(portraits, place, 0.0) * ink;
    } else if (shape_kind == GLYPH) {
        colour = ink * texelFetch(glyphs, ivec2(place), 0).r;
    } else {
        float distance = shape_kind == BOX ? to_box() : to_triangle();
        float hollow = shape.w > 0.0 ? saturate(0.5 - distance - shape.w) : 0.0;
        colour = ink * (saturate(0.5 - distance) - hollow);
    }
}
