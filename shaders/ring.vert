// The dust among a ring's stones, flat in the belts' plane.

layout(location = 0) in vec3 disc;
layout(location = 1) in vec4 planet; // centre, radius
layout(location = 2) in vec4 span;   // inner and outer radius; the row of the grain with its bands

uniform float clear_range; // m

out vec3 position;
out vec3 off_axis;
out vec2 band;

void main()
{
    vec3 arm = vec3(disc.x, 0.0, disc.y) * mix(span.x, span.y, disc.z);
    position = planet.xyz + arm;
    float sunward = max(dot(arm, to_sun), 0.0) / planet.w; // that side has no shadow
    off_axis = off_shadow_axis(position, planet, to_sun) + to_sun * sunward;
    band = vec2(disc.z, span.z);
    gl_Position = view_projection * vec4(position, 1.0);
    gl_ClipDistance[0] = gl_Position.w - 0.6 * clear_range; // spares pixels that would be clear
}
