// A planet or a rock: a disc laid over the part of its sphere that the eye can see. The disc's rim
// is the horizon, so the outline is round from any distance, and triangles crowd under a low eye.

layout(location = 0) in vec3 disc;     // a unit direction, and the share of the way to the rim
layout(location = 1) in vec4 sphere;   // centre, radius
layout(location = 2) in vec4 turn;     // a quaternion, from the world's axes to its own
layout(location = 3) in vec4 occluder; // a sphere between a rock and the star
layout(location = 4) in vec4 paint;    // alpha: the most that a lump rises or sinks, m

uniform vec3 to_star;
uniform vec3 air; // its colour; black for none
uniform vec3 lowland, midland, highland;
uniform float cratering;
uniform vec3 shade_across, shade_along, shade_middle; // of a planet: see shade_map.h

// All that varies slowly is worked out here, to spare a software renderer's pixels.
// Directions are in the sphere's own axes. Triangles at the rim are seen edge on, where anything
// but the centroid would be extrapolated into sparks.
out vec3 outward;
centroid out vec3 slant; // along the ground: a slope rising this way is in shade
centroid out float star_height;
centroid out vec3 shadowing; // the place in the shade maps, or off_shadow_axis
centroid out vec3 ambient;
centroid out vec3 haze;
flat out vec3 soil, toward_lowland, toward_highland;
flat out vec2 grain; // coarse tiles across the chart, and their strength

const vec3 NIGHT_SLANT = vec3(0.6, 0.64, 0.48); // night's light leans, so that slopes show
const float LARGEST_TILE = 190.0; // m

vec3 turned(vec3 v)
{
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
}

// From -1 to 1. Its paint tells one rock from another.
float lump(vec3 at)
{
    vec3 phase = paint.rgb * 400.0;
    vec3 broad = sin(at * 3.3 + at.yzx * 2.1 + phase);
    vec3 narrow = sin(at.zxy * 8.0 + broad * 2.0 - phase);
    float sum = dot(broad, vec3(0.55)) + dot(narrow, vec3(0.35));
    return sum * inversesqrt(0.4 + sum * sum);
}

void main()
{
    vec3 up = toward_horizon(sphere, disc.xy, disc.z);
    outward = turned(up);
    vec3 position = sphere.xyz + up * (sphere.w + paint.a * lump(outward));
    float range = length(position);
    gl_Position = project_unclipped(position);

#ifdef PLANET
    shadowing = shade_middle + vec3(dot(up, shade_across), dot(up, shade_along), 0.0);
#else
    shadowing = off_shadow_axis(position, occluder, to_star);
#endif
    star_height = dot(up, to_star);
    float day = saturate(star_height * 5.0 + 1.0);
    vec3 light = to_star * day + NIGHT_SLANT * (1.55 - 1.35 * day);
    slant = turned(light - up * dot(light, up));
    #ifdef PLANET
    ambient = NIGHT_LIGHT * clamp(1.15 - range / 1500.0, 0.35, 1.0); // from afar, night is night
#else
    ambient = NIGHT_LIGHT * 0.45 + fill_light * saturate(dot(up, to_fill) * 0.6 + 0.4);
#endif
    soil = midland * paint.rgb;
    toward_lowland = lowland * paint.rgb - soil;
    toward_highland = highland * paint.rgb - soil;
    grain = vec2(max(1.5 * sphere.w / LARGEST_TILE, 0.9), cratering);

    float grazing = saturate(1.0 + dot(up, position) / range);
    float daylight = saturate(star_height * 1.3 + 0.25) + 0.02;
    haze = air * daylight * saturate(range / sphere.w) * (0.01 + 0.5 * pow(grazing, 4.0));
}
