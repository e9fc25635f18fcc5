// An asteroid. The mesh has its craters; this adds the grit.

in vec3 position;
in vec3 normal;
in vec3 local_position;
in vec3 albedo;
flat in vec4 surface;
flat in vec2 pattern;

out vec4 colour;

void main()
{
    vec3 unit_normal = normalize(normal);
    vec3 base = albedo;
#if QUALITY > 0
    float radius = length(normal);
    float pixel = length(fwidth(local_position));
    float grit = mix(fractal(local_position * 4.0 + pattern.x, 2 + QUALITY), 0.5,
                     saturate(pixel * 9.0));
    unit_normal = bump(unit_normal, position, grit * radius * 0.17);
    base *= 0.5 + grit;
#endif
    colour = vec4(finish(shade(base, 0.1, position, unit_normal, surface.w)), 1.0);
}
