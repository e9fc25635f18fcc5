uniform samplerCube nebula;

in vec3 sky;

out vec4 colour;

void main()
{
#if QUALITY == 0
    colour = vec4(sky, 1.0);
#else
    vec3 stored = textureLod(nebula, sky, 0.0).rgb;
    colour = vec4(stored * stored * 0.1, 1.0);
#endif
}
