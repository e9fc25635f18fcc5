// Every instanced mesh. Each instance brings its T R S matrix, whose scale is uniform.

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec4 vertex_colour; // alpha: the share of the instance's paint in it
layout(location = 3) in vec3 vertex_finish; // gloss, glow, glow at full throttle
layout(location = 4) in mat4 model;
layout(location = 8) in vec4 paint; // alpha: a seed that tells instances apart
layout(location = 9) in vec3 state; // damage, throttle, share of the sun
layout(location = 10) in vec3 rim_light;

out vec3 position;
out vec3 normal;
out vec3 local_position;
flat out vec3 local_normal;
out vec3 albedo;
flat out vec3 tint;
flat out vec3 rim;
flat out vec4 surface; // gloss, glow, damage, share of the sun
flat out vec2 pattern; // seed, share of paint

void main()
{
    position = (model * vec4(vertex_position, 1.0)).xyz;
    normal = mat3(model) * vertex_normal;
    local_position = vertex_position;
    local_normal = vertex_normal;
    albedo = vertex_colour.rgb * mix(vec3(1.0), paint.rgb, vertex_colour.a);
    tint = paint.rgb;
    rim = rim_light;
    surface = vec4(vertex_finish.x, vertex_finish.y + vertex_finish.z * state.y, state.xz);
    pattern = vec2(paint.a, vertex_colour.a);
    gl_Position = view_projection * vec4(position, 1.0);
}
