// A planet's air, as a collar that stands up from its horizon.

layout(location = 0) in vec3 disc;
layout(location = 1) in vec4 sphere;

uniform vec3 to_star;
uniform vec3 air;
uniform float air_depth; // radii

centroid out vec3 glow;
centroid out float thinning;

void main()
{
    vec3 up = toward_horizon(sphere, disc.xy, 1.0);
    vec3 position = sphere.xyz + up * sphere.w * (1.0 + air_depth * disc.z);
    gl_Position = project_unclipped(position);

    float sunward = dot(up, to_star);
    float backlit = saturate(dot(normalize(position), to_star));
    float twilight = saturate(1.0 - abs(sunward) * 3.0) * (0.1 + backlit * backlit * 0.8);
    float daylight = saturate(sunward * 1.3 + 0.4) + 0.05;
    thinning = 1.0 - disc.z;
    glow = finish(air * daylight * 0.6 + air.bgr * twilight * thinning);
}
