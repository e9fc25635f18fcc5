// Paints one face of a planet's two cube maps.

uniform mat3 face;
uniform vec3 seed;
uniform vec3 to_star;
uniform vec3 sea, lowland, highland;
uniform vec4 climate; // sea level, cloud cover, ice cover, cratering

in vec2 place;

layout(location = 0) out vec4 ground; // the square root of the albedo; alpha is open sea
layout(location = 1) out vec4 relief; // the normal

// Bowls with raised rims, at most one in each cell of a grid.
float craters(vec3 p)
{
    vec3 cell = floor(p);
    float radius = 0.12 + 0.22 * hash(cell + 3.0);
    vec3 jitter = vec3(hash(cell), hash(cell + 17.0), hash(cell + 41.0)) - 0.5;
    float r = length(p - cell - 0.5 - jitter * (1.0 - 2.8 * radius)) / radius;
    float rim = 1.0 - smoothstep(0.0, 0.4, abs(r - 1.0));
    return radius * (smoothstep(0.3, 1.0, r) - 1.0 + 0.3 * rim);
}

void main()
{
    vec3 up = normalize(face * vec3(place * 2.0 - 1.0, 1.0));
    vec3 p = up * 1.9 + seed;
    vec3 warp = vec3(noise(p * 1.7 + 7.0), noise(p * 1.7 + 19.0), noise(p * 1.7 + 43.0)) - 0.5;
    float height = fractal(p + warp * 0.7, 6 + QUALITY);
    float patches = fractal(p * 3.1 + 23.0, 4 + QUALITY);
    float pits = climate.w * (craters(p * 1.7) + craters(p * 3.7) * 0.5 + craters(p * 9.1) * 0.25);

    float land = smoothstep(-0.003, 0.003, height - climate.x);
    float altitude = height - max(climate.x, 0.35);
    vec3 soil = mix(lowland, highland, smoothstep(0.0, 0.2, altitude + (patches - 0.5) * 0.45));
    soil *= (0.65 + 0.7 * patches) * (1.0 + pits * 1.3);
    vec3 water = sea * patches * patches * 3.6 * (0.6 + 1.6 * smoothstep(-0.07, 0.0, height - climate.x));
    vec3 albedo = mix(water, soil, land);

    float cold = abs(up.y) + (patches - 0.5) * 0.4 + altitude * 0.5;
    float ice = smoothstep(0.0, 0.03, cold - 1.2 + climate.z);
    float weather = fractal(p * vec3(1.3, 2.8, 1.3) + warp * 0.9 + 57.0, 5 + QUALITY);
    float cloud = smoothstep(0.0, 0.28, weather - 0.9 + climate.y) * 0.92;
    float white = max(ice, cloud);
    albedo = mix(albedo, vec3(0.62, 0.66, 0.7), white);

    float elevation = (max(height, climate.x) + pits) * 0.07;
    vec3 normal = mix(bump(up, up, elevation), up, cloud * 0.9);
#if QUALITY == 0
    albedo *= 1.0 + 1.6 * dot(normal - up, to_star); // the relief map will not be read
#endif
    ground = vec4(sqrt(max(albedo, 0.0)), (1.0 - land) * (1.0 - white));
    relief = vec4(normal * 0.5 + 0.5, 1.0);
}
