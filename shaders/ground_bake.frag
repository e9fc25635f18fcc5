// Paints one face of the cube map of a planet, or of all rocks.
// Forms are vec4s: a slope, and then a height.

uniform mat3 face;
uniform vec3 seed;
uniform vec4 terrain; // the strengths of hills, ridges and craters; the size of the polar caps
uniform int breaks;   // how many flat faces it seems to have

in vec2 place;

out vec4 land; // the slope, and the tone from lowland to highland, all about one half

// Value noise from -0.5 to 0.5, and its gradient.
vec4 swell(vec3 p)
{
    vec3 cell = floor(p);
    vec3 f = p - cell;
    vec3 t = f * f * (3.0 - 2.0 * f);
    vec2 o = vec2(0.0, 1.0);
    vec4 back = vec4(hash(cell), hash(cell + o.yxx), hash(cell + o.xyx), hash(cell + o.yyx));
    cell.z += 1.0;
    vec4 front = vec4(hash(cell), hash(cell + o.yxx), hash(cell + o.xyx), hash(cell + o.yyx));
    vec4 middle = mix(back, front, t.z);
    vec4 rise = front - back;
    vec2 edge = mix(middle.xy, middle.zw, t.y);
    vec2 along_y = middle.zw - middle.xy;
    vec2 along_z = mix(rise.xy, rise.zw, t.y);
    vec3 gradient = vec3(edge.y - edge.x, mix(along_y.x, along_y.y, t.x),
                         mix(along_z.x, along_z.y, t.x));
    return vec4(gradient * 6.0 * f * (1.0 - f), mix(edge.x, edge.y, t.x) - 0.5);
}

// Bowls with raised rims, where the ground cuts a ball in each cell of a grid.
vec4 craters(vec3 p, vec3 up)
{
    vec3 cell = floor(p);
    float size = hash(cell + 3.0);
    float ball = 0.3 + 0.2 * size;
    vec3 jitter = vec3(hash(cell), hash(cell + 17.0), hash(cell + 41.0)) - 0.5;
    vec3 offset = p - cell - 0.5 - jitter * (1.0 - 2.0 * ball);
    float depth = dot(offset, up);
    vec3 across = offset - up * depth;
    float radius = sqrt(max(ball * ball - depth * depth, 1e-6));
    float r = length(across) / radius / 0.68; // 1 at the rim
    float bowl = 1.0 - smoothstep(0.92, 1.04, r);
    float apron = saturate((1.47 - r) / 0.47);
    float steepness = mix(-0.55 * apron * apron, r * r * r, bowl);
    float height = mix(0.5 * apron * apron, r * r * 1.3 - 0.8, bowl);
    float freshness = (0.45 + 0.55 * hash(cell + 9.0)) * smoothstep(0.08, 0.18, radius);
    return vec4(normalize(across) * steepness, height) * freshness;
}

// The slope that makes the sphere look like the nearest of some planes round it.
vec3 broken(vec3 up)
{
    vec3 facing = up * 1e-12;
    for (int i = 0; i < breaks; i++) {
        vec3 key = vec3(float(i) * 13.0, 5.0, 29.0);
        vec3 plane = normalize(vec3(hash(key), hash(key.yxz), hash(key.yzx)) - 0.5);
        facing += plane * exp(70.0 * (dot(plane, up) - 1.0) + 9.0 * hash(key + 7.0));
    }
    return 1.25 * (up - normalize(facing));
}

void main()
{
    const mat3 TURN = mat3(2.0, 2.0, -1.0, -1.0, 2.0, 2.0, 2.0, -1.0, 2.0) / 3.0;
    vec3 up = normalize(face * vec3(place * 2.0 - 1.0, 1.0));
    vec3 warp = swell(up * 2.3 + seed + 7.0).xyz * 0.07;
    float upland = fractal((up + warp) * 1.8 + seed, 5) - 0.5;
    float rugged = smoothstep(-0.12, 0.12, upland);

    // Every octave is about as steep as the last, so there is relief at each scale.
    vec3 slope = broken(normalize(up + warp * 0.5));
    float tone = upland * 1.3 - 0.04;
    mat3 axes = TURN;
    float frequency = 2.6;
    for (int octave = 0; octave < 5 + QUALITY; octave++) {
        vec4 hill = swell(axes * (up + warp * 0.3) * frequency + seed);
        float crest = hill.w * inversesqrt(hill.w * hill.w + 0.001); // the slope of a rounded abs
        float ridges = terrain.y * rugged;
        vec4 pit = craters(up * axes * frequency * 0.7 + seed, up * axes) * terrain.z;
        slope += hill.xyz * axes * (terrain.x - crest * ridges) + axes * pit.xyz;
        tone += (0.2 - abs(hill.w)) * ridges * 0.6 + pit.w * 0.17;
        axes = TURN * axes;
        frequency *= 1.93;
    }
    tone += smoothstep(0.0, 0.2, abs(up.y) + upland * 0.5 - 1.1 + terrain.w) * terrain.w * 2.0;
    slope -= up * dot(slope, up);
    land = vec4(slope / 2.5, tone) + 0.5;
}
