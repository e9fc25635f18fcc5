// A planet and its air, traced exactly, so that its outline is round from any distance.
// Lengths are in planet radii.

uniform samplerCube ground;
uniform samplerCube relief;
uniform vec3 centre;
uniform vec3 to_star;
uniform vec3 air; // its colour; black for none
uniform float air_depth;
uniform float sea_glow; // for lava

in vec3 ray;

out vec4 colour;

vec3 surface_light(vec3 up, vec3 direction, float range)
{
#if QUALITY == 0
    vec4 stored = textureLod(ground, up, 0.0);
#else
    vec4 stored = texture(ground, up);
#endif
    vec3 albedo = stored.rgb * stored.rgb;
    vec3 normal = up;
#if QUALITY > 0
    // From close by, grit stands in for the detail that the maps lack.
    float closeness = saturate(1.0 - range * 1.2) * (1.0 - stored.a * step(sea_glow, 0.0));
    float grit = (fractal(up * 70.0, 2 + QUALITY) - 0.5) * closeness;
    normal = bump(normalize(texture(relief, up).xyz * 2.0 - 1.0), up, grit * 0.004);
    albedo *= 1.0 + grit * 0.6;
#endif
    float day = smoothstep(-0.08, 0.18, dot(up, to_star));
    vec3 sun = SUNLIGHT * mix(vec3(1.0, 0.45, 0.25), vec3(1.0), day) * day;
    float aligned = saturate(dot(up, normalize(to_star - direction)));
    float lobe = aligned / (260.0 - 259.0 * aligned);

    vec3 light = albedo * (sun * saturate(dot(normal, to_star) + 0.06) + vec3(0.025, 0.036, 0.065));
    return light + stored.a * (sun * lobe * lobe * vec3(0.3, 0.27, 0.2) + albedo * sea_glow);
}

void main()
{
    vec3 direction = normalize(ray);
    float to_nearest = max(dot(centre, direction), 0.0);
    vec3 nearest = direction * to_nearest - centre;
    float miss = length(nearest);
    float half_chord = sqrt(max(1.0 - miss * miss, 0.0));
    vec3 up = normalize(nearest - direction * half_chord);
    float coverage = saturate((1.0 - miss) / max(fwidth(miss), 1e-6) + 0.5);

    // The air is thickest along the limb, thinning both over the disc and out into space.
    float outward = saturate(1.0 - (miss - 1.0) / air_depth);
    float inward = 1.0 - half_chord;
    float thickness = outward * outward * outward * (0.05 + inward * inward * inward * 0.95);
    float range = to_nearest - half_chord;
    thickness *= mix(1.0, saturate(range * range * 1.5), coverage); // near ground is clear
    float sunward = dot(up, to_star);
    float backlit = saturate(dot(direction, to_star));
    vec3 haze = air * smoothstep(-0.35, 0.5, sunward) + air * 0.02;
    float twilight = saturate(1.0 - abs(sunward) * 3.0);
    haze += air.bgr * twilight * (0.12 + backlit * backlit * 0.9) * inward;

    vec3 light = surface_light(up, direction, range) * (1.0 - 0.5 * thickness);
    colour = vec4(finish(light * coverage + haze * thickness), coverage);
}
