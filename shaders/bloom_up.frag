// Doubles a picture through a tent filter, to be blended over the next larger one.

uniform sampler2D source;

in vec2 place;

out vec4 colour;

const float SPREAD = 0.62; // the share of the wider blur in the blend

void main()
{
    vec2 texel = 0.75 / vec2(textureSize(source, 0));
    vec2 turned = vec2(texel.x, -texel.y);
    vec3 sum = texture(source, place + texel).rgb + texture(source, place - texel).rgb;
    sum += texture(source, place + turned).rgb + texture(source, place - turned).rgb;
    colour = vec4(sum / 4.0, 1.0) * SPREAD;
}
