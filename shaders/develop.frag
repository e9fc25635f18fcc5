// Turns the HDR picture and its bloom into screen colours.

uniform sampler2D source;
uniform sampler2D bloom;

in vec2 place;

out vec4 colour;

const float BLOOM_SHARE = 0.1;

void main()
{
    vec3 light = mix(texture(source, place).rgb, texture(bloom, place).rgb, BLOOM_SHARE);
    vec2 off_centre = place - 0.5;
    float vignette = 1.0 - 0.7 * dot(off_centre, off_centre);
    float dither = (hash(vec3(gl_FragCoord.xy, 1.0)) - 0.5) / 255.0;
    colour = vec4(tone_map(light * vignette) + dither, 1.0);
}
