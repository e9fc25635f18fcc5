// A part that is not there yet, or a highlight round one that is: see-through, with bright edges.

in vec3 position;
in vec3 normal;
flat in vec3 tint;

out vec4 colour;

void main()
{
    vec3 unit_normal = normalize(normal);
    float edge = 1.0 - abs(dot(unit_normal, normalize(position)));
    float lit = 0.55 + 0.45 * dot(unit_normal, to_sun);
    float opacity = 0.6 + 0.3 * edge;
    colour = vec4(finish(tint * (0.1 + 1.3 * lit * lit + edge * edge)) * opacity, opacity);
}
