// A ship's shadow on a planet or a boulder: a disc round the ship, projected along the light.

layout(location = 0) in vec3 disc;
layout(location = 1) in vec4 receiver; // centre, radius
layout(location = 2) in vec4 caster;   // centre, the disc's radius
layout(location = 3) in vec4 light;    // toward it; the share of the star that reaches the place
layout(location = 4) in vec4 outline;  // in the atlas: its middle, the disc's radius, half a tile
layout(location = 5) in vec4 amounts;  // star hidden, night's light hidden, soft darkening, lamp

out vec2 across; // in the disc's radii
out vec3 night_share;
flat out vec4 tile;
flat out vec4 amount;

void main()
{
    mat3 axes = axes_along(light.xyz);
    vec2 middle = ((caster.xyz - receiver.xyz) * axes).xy;
    vec2 flat_place = (middle + disc.xy * disc.z * caster.w) / receiver.w;
    flat_place /= max(length(flat_place), 1.0); // a ray that misses stops at the edge
    vec3 up = axes * vec3(flat_place, sqrt(max(1.0 - dot(flat_place, flat_place), 0.0)));
    across = (flat_place * receiver.w - middle) / caster.w;

    night_share = NIGHT_LIGHT / (NIGHT_LIGHT + SUNLIGHT * light.w * saturate(dot(up, to_sun)));
    tile = outline;
    amount = amounts;

    // Pulled toward the eye, clear of the ground's own triangles and lumps.
    vec3 position = receiver.xyz + up * receiver.w;
    float pull = min((3.0 + 0.05 * receiver.w) / length(position), 0.5);
    gl_Position = view_projection * vec4(position * (1.0 - pull), 1.0);
}
