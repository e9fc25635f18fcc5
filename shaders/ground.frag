// The ground of a planet or a rock. Its relief is all in the shading: a cube map has the land's
// large forms, and two tiles of grain have what is smaller than that map's texels.

uniform samplerCube ground;
uniform sampler2D coarse_grain;
uniform sampler2D fine_grain;
uniform sampler2D shade_maps;

in vec3 outward;
centroid in vec3 slant;
centroid in float star_height;
centroid in vec3 shadowing;
centroid in vec3 ambient;
centroid in vec3 haze;
flat in vec3 soil, toward_lowland, toward_highland;
flat in vec2 grain;

out vec4 colour;

const float FINER = 8.3; // each tile than the last

void main()
{
    vec4 land = texture(ground, outward) - 0.5;

    // Each hemisphere's stereographic chart. It keeps craters round, and the two halves meet as
    // mirror images, so one lookup covers the sphere with no seam.
    vec2 chart = outward.xy / (length(outward) + abs(outward.z));
    vec2 place = chart * grain.x;
    vec3 coarse = texture(coarse_grain, place + 0.31).rgb - 0.5;
#ifdef FAR_ROCK
    vec3 fine = vec3(0.0);
#else
    vec3 fine = texture(fine_grain, place * FINER).rgb - 0.5;
#if QUALITY > 0
    fine += 0.6 * (texture(fine_grain, place * FINER * FINER * 0.6).rgb - 0.5);
#endif
#endif
    vec2 charted_slant = slant.xy - chart * (outward.z < 0.0 ? -slant.z : slant.z);
    vec2 charted_slope = coarse.xy * grain.y + fine.xy * 1.7;
    float averted = 2.5 * dot(land.xyz, slant) + dot(charted_slope, charted_slant);

    // The grain frays the borders between soils, which keeps them sharp from close by.
    float tone = land.a * 4.0 + coarse.z * 1.1 + fine.z * 0.6;
    vec3 albedo = soil + (tone < 0.0 ? toward_lowland : toward_highland) * min(abs(tone), 1.0);
    float mottling = 1.0 + 0.5 * coarse.z + 1.2 * fine.z;

#ifdef PLANET
    float hidden = shadowing.z * texture(shade_maps, shadowing.xy).r;
    float day = saturate(star_height * 6.0 + 0.6) * (1.0 - hidden);
#else
    float day = saturate(star_height * 3.0 + 1.0) * outside_shadow(shadowing);
#endif
    float sun = day * saturate(star_height - averted);
    vec3 light = SUNLIGHT * (sun * mottling) + ambient * max(mottling - averted, 0.2);
    light *= albedo;
#ifdef PLANET
    light += haze * (1.0 - 0.85 * hidden); // a shadow full of haze would pass for a lake
#endif
    colour = vec4(finish(light), 1.0);
}
