// Scales the light of the ground that is already drawn.

uniform sampler2D silhouettes;

in vec2 across;
in vec3 night_share;
flat in vec4 tile;
flat in vec4 amount;

out vec4 colour;

const vec3 LAMP = vec3(3.0, 2.1, 0.9); // times the night's light

void main()
{
    float inside = saturate(1.0 - dot(across, across));
    vec2 in_tile = clamp(across * tile.z, -tile.w, tile.w);
    float cover = texture(silhouettes, tile.xy + in_tile).r;

    float soft = inside * inside;
    float open = 1.0 - cover * amount.y;
    vec3 gain = (1.0 - night_share) * (1.0 - cover * amount.x) * (1.0 - soft * soft * amount.z) +
                night_share * open * (1.0 + LAMP * soft * amount.w * open);
    gain = QUALITY == 0 ? sqrt(gain) : gain;
    float kept = min(min(gain.r, gain.b), 1.0);
    colour = vec4(gain - kept, 1.0 - kept);
}
