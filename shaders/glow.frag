noperspective in vec2 pixel;
flat in vec3 shape;
flat in vec4 glow;
flat in float billow;

out vec4 colour;

void main()
{
    // Seen end on, a streak closes smoothly into a round spot.
    float side_on = saturate(shape.x / (2.0 * max(shape.y, shape.z)));
    float along = saturate(pixel.x / max(shape.x, 0.01));
    float share = along * side_on;
    float radius = mix(shape.y, shape.z, share);
    float inside = saturate(1.0 - length(pixel - vec2(along * shape.x, 0.0)) / radius);
#if QUALITY > 0
    if (billow > 0.0) {
        inside *= 0.1 + 1.5 * fractal(vec3(pixel / radius * 3.0, billow), 3);
    }
#endif
    float fade = mix(1.0, glow.a, share);
    vec3 light = glow.rgb * inside * inside * inside * fade * fade;

    // Without HDR the screen's gamma would show the faint edge of every quad.
    colour = vec4(direct ? tone_map(light) * saturate(inside * 2.5) : light, 0.0);
}
