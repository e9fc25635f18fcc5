uniform sampler2D coarse_grain;
uniform float clear_range; // m

in vec3 position;
in vec3 off_axis;
in vec2 band;

out vec4 colour;

const vec3 DUST = vec3(0.5, 0.43, 0.36);
const float FULL_RANGE = 1300.0; // m

void main()
{
    float bands = texture(coarse_grain, vec2(band.x * 0.6, band.y)).a;
    float edges = saturate(min(band.x, 1.0 - band.x) * 10.0);
    float range = length(position);
    float distant = saturate((range - clear_range) / (FULL_RANGE - clear_range));
    float slant = 1.0 - 0.6 * abs(position.y) / range;
    float density = bands * edges * distant * slant;
    vec3 light = mix(finish(DUST * 0.008), finish(DUST * 0.5), outside_shadow(off_axis));
    float share = QUALITY == 0 ? density : density * density; // as in air.frag
    colour = vec4(light * share, 0.3 * density);
}
