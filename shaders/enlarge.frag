// Ground that has been shaded in a smaller picture. Its outline and its depth are still exact.

uniform sampler2D source;

out vec4 colour;

void main()
{
    // The alpha is 0 where that picture has no ground, so dividing by it leaves no dark fringe.
    vec4 shaded = texture(source, gl_FragCoord.xy / viewport);
    colour = vec4(shaded.rgb / max(shaded.a, 0.004), 1.0);
}
