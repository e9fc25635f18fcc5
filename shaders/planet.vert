// The shell that a planet is traced inside. Its depth is unused, so it is never clipped as too far.

layout(location = 0) in vec3 vertex_position;

uniform mat4 model;

out vec3 ray;

void main()
{
    ray = (model * vec4(vertex_position, 1.0)).xyz;
    gl_Position = view_projection * vec4(ray, 1.0);
    gl_Position.z = 0.0;
}
