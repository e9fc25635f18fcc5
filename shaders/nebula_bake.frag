// Paints one face of the sky's cube map: a galactic band with dust lanes, and coloured clouds.
// It stores the square root of ten times the light, to make good use of eight bits.

uniform mat3 face;
uniform vec3 galactic_pole;

in vec2 place;

out vec4 colour;

void main()
{
    vec3 direction = normalize(face * vec3(place * 2.0 - 1.0, 1.0));
    int octaves = 3 + 2 * QUALITY;
    float swirl = fractal(direction * 2.1 + 11.0, 3);
    float cloud = fractal(direction * 2.6 + swirl * 1.4, octaves);
    float dust = fractal(direction * 5.0 + swirl * 2.0 + 31.0, octaves);

    float latitude = dot(direction, galactic_pole) + (swirl - 0.5) * 0.3;
    float band = exp(-latitude * latitude * 16.0);
    float lanes = 1.0 - 0.85 * smoothstep(0.45, 0.68, dust) * band;

    vec3 tint = mix(vec3(0.03, 0.3, 0.7), vec3(0.42, 0.08, 0.55), smoothstep(0.35, 0.65, swirl));
    vec3 light = vec3(0.008, 0.016, 0.045);
    light += tint * smoothstep(0.4, 0.9, cloud) * (0.3 + band);
    light += vec3(0.3, 0.26, 0.3) * band * band * cloud * cloud * cloud * 2.2;
    colour = vec4(sqrt(light * lanes), 1.0);
}
