// One flat shape of the interface, as a quad. Lengths are in pixels from the top left.

layout(location = 0) in vec4 box;     // centre, half size
layout(location = 1) in vec4 style;   // the unit vector of its x axis, corner radius, stroke width
layout(location = 2) in vec4 picture; // two corners in a texture
layout(location = 3) in vec4 tint;
layout(location = 4) in float kind;

uniform vec2 canvas_size;

out vec2 local;
out vec2 place;
flat out vec4 shape; // half size, corner radius, stroke width
flat out vec4 ink;
flat out int shape_kind;

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    shape_kind = int(kind);
    float margin = picture.x == picture.z ? 1.0 : 0.0; // room for a smooth edge
    local = (corner * 2.0 - 1.0) * (box.zw + margin);
    place = mix(picture.xy, picture.zw, corner);
    shape = vec4(box.zw, style.zw);
    ink = vec4(tint.rgb * tint.a, tint.a);

    vec2 pixel = box.xy + style.xy * local.x + vec2(-style.y, style.x) * local.y;
    gl_Position = vec4((pixel / canvas_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
