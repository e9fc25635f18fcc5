// Put in front of every shader, after "#version 330 core" and QUALITY: 0 low, 1 medium, 2 high.
// The ground's shaders come in variants: PLANET, FAR_ROCK, and plain for a near rock.
// Positions are in metres from the camera, along the world's axes. Colours are linear light.

layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 shadow_projection; // into the shadow map's unit cube
    vec3 to_sun;
    float focal_length; // pixels
    vec3 to_fill;       // a second, faint light: the glow of the nearest planet
    float shadow_texel; // m
    vec3 fill_light;
    bool direct; // straight to the screen, with no HDR pass to follow
    vec2 viewport;
};

const vec3 SUNLIGHT = vec3(2.5, 2.3, 2.05);
const vec3 NIGHT_LIGHT = vec3(0.22, 0.28, 0.44); // on the ground: enough to land by

float saturate(float x)
{
    return clamp(x, 0.0, 1.0);
}

// A film-like shoulder that bleaches bright colours toward white, then a gamma of 2.
vec3 tone_map(vec3 light)
{
    light += 0.035 * max(light.r + light.g + light.b - 2.0, 0.0);
    vec3 raised = light * (1.0 + 0.9 * light);
    return sqrt(raised / (raised + 1.0));
}

vec3 finish(vec3 light)
{
    return QUALITY == 0 || direct ? tone_map(light) : light;
}

// From 0 to 1, for any point.
float hash(vec3 p)
{
    p = fract(p * vec3(0.1271, 0.1139, 0.0937) + 0.37);
    p += dot(p, p.zxy + 27.17);
    return fract((p.x + p.z) * p.y);
}

// Value noise from 0 to 1, with features one unit across.
float noise(vec3 p)
{
    vec3 cell = floor(p);
    vec3 t = p - cell;
    t = t * t * (3.0 - 2.0 * t);
    vec2 o = vec2(0.0, 1.0);
    vec4 back = vec4(hash(cell), hash(cell + o.yxx), hash(cell + o.xyx), hash(cell + o.yyx));
    cell.z += 1.0;
    vec4 front = vec4(hash(cell), hash(cell + o.yxx), hash(cell + o.xyx), hash(cell + o.yyx));
    vec4 face = mix(back, front, t.z);
    vec2 edge = mix(face.xy, face.zw, t.y);
    return mix(edge.x, edge.y, t.x);
}

// Octaves of noise, each turned so that their grids do not line up. The mean is one half.
float fractal(vec3 p, int octaves)
{
    const mat3 TURN = mat3(2.0, 2.0, -1.0, -1.0, 2.0, 2.0, 2.0, -1.0, 2.0) / 3.0;
    float sum = 0.5;
    float weight = 0.55;
    for (int i = 0; i < octaves; i++) {
        sum += weight * (noise(p) - 0.5);
        p = TURN * p * 2.07 + 5.3;
        weight *= 0.53;
    }
    return sum;
}

// Right-handed axes whose z is a unit vector (Duff and others, 2017).
mat3 axes_along(vec3 z)
{
    float side = z.z < 0.0 ? -1.0 : 1.0;
    float a = -1.0 / (side + z.z);
    float b = z.x * z.y * a;
    return mat3(vec3(1.0 + side * z.x * z.x * a, side * b, -side * z.x),
                vec3(b, side + z.y * z.y * a, -z.y), z);
}

// The ground's normal, some share of the way from the nearest point of a sphere (centre, radius) to
// its horizon in a direction. The horizon is where the cosine is radius / distance.
vec3 toward_horizon(vec4 sphere, vec2 direction, float share)
{
    float range = length(sphere.xyz);
    float cosine = sphere.w / range;
    vec3 rim = vec3(direction * sqrt(1.0 - cosine * cosine), cosine);
    return axes_along(-sphere.xyz / range) * normalize(mix(vec3(0.0, 0.0, 1.0), rim, share));
}

// Other planets lie far beyond the far plane. They are kept just within it, in front of the sky.
vec4 project_unclipped(vec3 position)
{
    vec4 clip = view_projection * vec4(position, 1.0);
    return vec4(clip.xy, min(clip.z, clip.w * 0.99999), clip.w);
}

// How far a point is from the axis of a sphere's shadow, in radii. A radius of 0 is no sphere.
vec3 off_shadow_axis(vec3 position, vec4 sphere, vec3 to_light)
{
    vec3 offset = position - sphere.xyz;
    return sphere.w > 0.0 ? (offset - to_light * dot(offset, to_light)) / sphere.w : vec3(2.0);
}

// The share of the light that is left there.
float outside_shadow(vec3 off_axis)
{
    return saturate((dot(off_axis, off_axis) - 1.0) * 7.0 + 0.5);
}
