// A ship's part: plated, painted, and scorched as it is damaged.

in vec3 position;
in vec3 normal;
in vec3 local_position;
flat in vec3 local_normal;
in vec3 albedo;
flat in vec3 rim;
flat in vec4 surface;
flat in vec2 pattern;

out vec4 colour;

// Splits a face into four uneven plates of slightly different shades, with seams between them.
float plating(float seed)
{
    vec3 side = abs(local_normal);
    vec3 p = local_position;
    vec2 at = side.x > 0.7 ? p.zy : side.y > 0.6 ? p.zx : p.yx;
    float first = floor(hash(vec3(seed, side.xy * 9.0)) * 3.0) * 0.45 - 0.45;
    float half_of = step(first, at.x);
    float second = floor(hash(vec3(half_of * 7.0, seed, 3.0)) * 4.0) * 0.8 - 1.2;
    float plate = hash(vec3(half_of * 11.0, step(second, at.y) * 17.0, seed));

    float blur = length(fwidth(local_position)) * 0.6;
    float to_seam = min(abs(at.x - first), abs(at.y - second));
    float seam = saturate(1.0 - to_seam / (0.016 + blur)) * 0.016 / (0.016 + blur);
    return (0.86 + 0.18 * plate) * (1.0 - 0.9 * seam);
}

void main()
{
    float damage = surface.z;
    vec3 base = albedo * mix(1.0, plating(pattern.x), pattern.y);

#if QUALITY > 0
    base *= 0.88 + 0.24 * fractal(local_position * 2.5 + pattern.x, 3);
#endif
    float soot = 0.0;
    float ember = 0.0;
    if (damage > 0.0) {
        float burn = damage * 0.8 - fractal(local_position * 2.0 + pattern.x, 2 + QUALITY);
        soot = saturate(burn * 4.0 + 1.3) * saturate(damage * 8.0);
        ember = saturate(burn * 3.0 - 0.15);
        ember *= ember * ember;
    }
    base *= 1.0 - 0.95 * soot;

    vec3 unit_normal = normalize(normal);
    float sun_share = surface.w * unshadowed(position, unit_normal);
    vec3 light = shade(base, surface.x * (1.0 - soot), position, unit_normal, sun_share);

    // In a planet's or a boulder's shadow, a ship must still stand out from the ground.
    float facing = abs(dot(unit_normal, normalize(position)));
    light += base * NIGHT_LIGHT * (1.0 - surface.w) * (0.25 + 0.6 * facing);
    light += rim * (0.12 + (1.0 - facing) * (1.0 - facing));
    colour = vec4(finish(light + base * surface.y + vec3(2.2, 0.4, 0.04) * ember), 1.0);
}
