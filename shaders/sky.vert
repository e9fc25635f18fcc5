// The nebula, on a sphere round the camera. Low quality colours its vertices alone.

layout(location = 0) in vec3 vertex_position;

uniform samplerCube nebula;

out vec3 sky; // a finished colour at low quality, otherwise a direction

void main()
{
#if QUALITY == 0
    vec3 stored = textureLod(nebula, vertex_position, 0.0).rgb;
    sky = finish(stored * stored * 0.1);
#else
    sky = vertex_position;
#endif
    gl_Position = view_projection * vec4(vertex_position * 100.0, 1.0);
}
