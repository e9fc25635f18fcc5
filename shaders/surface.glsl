// Put in front of every fragment shader, after common.glsl: how lit surfaces look.

uniform sampler2DShadow shadow_map;

// Tilts a normal by the slope of a height in metres, found from neighbouring pixels.
vec3 bump(vec3 normal, vec3 position, float height)
{
    vec3 along_x = dFdx(position);
    vec3 along_y = dFdy(position);
    vec3 across_y = cross(along_y, normal);
    vec3 across_x = cross(normal, along_x);
    float area = dot(along_x, across_y);
    vec3 slope = dFdx(height) * across_y + dFdy(height) * across_x;
    return normalize(normal - slope / (abs(area) < 1e-20 ? 1.0 : area));
}

// The share of the sun that the parts in the shadow map leave.
float unshadowed(vec3 position, vec3 normal)
{
#if QUALITY == 0
    return 1.0;
#else
    vec3 at = (shadow_projection * vec4(position + normal * shadow_texel * 2.5, 1.0)).xyz;
    vec3 step = vec3(vec2(0.7, -0.7) / vec2(textureSize(shadow_map, 0)), 0.0);
    float lit = texture(shadow_map, at + step.xxz) + texture(shadow_map, at + step.xyz) +
                texture(shadow_map, at + step.yxz) + texture(shadow_map, at + step.yyz);
    return all(lessThan(abs(at - 0.5), vec3(0.5))) ? lit / 4.0 : 1.0;
#endif
}

// Gloss runs from 0, chalk, to 1, glass.
vec3 shade(vec3 albedo, float gloss, vec3 position, vec3 normal, float sun_share)
{
    vec3 to_eye = -normalize(position);
    float facing = saturate(dot(normal, to_eye));
    float rim = (1.0 - facing) * (1.0 - facing) * (1.0 - facing);
    vec3 sun = SUNLIGHT * sun_share * saturate(dot(normal, to_sun));
    vec3 fill = fill_light * saturate(dot(normal, to_fill) * 0.6 + 0.4);

    // Space is black, but a ship's night side must still be readable.
    vec3 ambient = vec3(0.085, 0.105, 0.155) * (0.35 + 1.1 * facing);

    // The rational form of a specular lobe, which needs no pow.
    float aligned = saturate(dot(normal, normalize(to_sun + to_eye)));
    float sharpness = 6.0 + 300.0 * gloss * gloss * gloss;
    float lobe = aligned / (sharpness - (sharpness - 1.0) * aligned);
    float highlight = lobe * lobe * gloss * gloss * (0.6 + sharpness * 0.012);

    vec3 sheen = (vec3(0.05, 0.08, 0.14) + fill * 0.5) * rim * gloss;
    return albedo * (sun + fill + ambient) + sun * highlight + sheen;
}
