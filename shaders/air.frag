centroid in vec3 glow;
centroid in float thinning;

out vec4 colour;

void main()
{
    float squared = thinning * thinning; // the same fall in a finished colour, whose gamma is 2
    colour = vec4(glow * (QUALITY == 0 ? squared : squared * squared), 0.0);
}
