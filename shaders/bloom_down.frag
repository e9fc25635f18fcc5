// Halves a picture. Five bilinear taps cover sixteen texels.

uniform sampler2D source;

in vec2 place;

out vec4 colour;

void main()
{
    vec2 texel = 1.0 / vec2(textureSize(source, 0));
    vec2 turned = vec2(texel.x, -texel.y);
    vec3 sum = texture(source, place).rgb * 4.0;
    sum += texture(source, place + texel).rgb + texture(source, place - texel).rgb;
    sum += texture(source, place + turned).rgb + texture(source, place - turned).rgb;
    colour = vec4(min(sum / 8.0, 60.0), 1.0);
}
