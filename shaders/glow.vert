// A streak of light between two points, each with a radius, as a quad round it on the screen.
// Stars, plumes, tracers, sparks, dust and fire are all made of these.

layout(location = 0) in vec4 head; // position, radius
layout(location = 1) in vec4 tail;
layout(location = 2) in vec4 light; // alpha: the share of it left at the tail
layout(location = 3) in float billow_seed;

noperspective out vec2 pixel; // along the streak from its head, and across it
flat out vec3 shape;          // pixels: length, radius at the head, radius at the tail
flat out vec4 glow;
flat out float billow;

const float NEAREST = 1.1;      // m
const float LEAST_RADIUS = 1.5; // pixels; anything thinner is widened and dimmed, so cannot flicker

// Pulled toward the eye, so that a glow is not sliced by the surface it sits on.
vec4 project(vec4 end)
{
    float distance = max(length(end.xyz), NEAREST);
    return view_projection * vec4(end.xyz * max(1.0 - 0.5 * end.w / distance, 0.5), 1.0);
}

// An end that is behind the eye slides along the streak until it is not.
vec4 in_front(vec4 end, float depth, vec4 other, float other_depth)
{
    return depth < NEAREST ? mix(end, other, (NEAREST - depth) / (other_depth - depth)) : end;
}

void main()
{
    float head_depth = (view_projection * vec4(head.xyz, 1.0)).w;
    float tail_depth = (view_projection * vec4(tail.xyz, 1.0)).w;
    if (max(head_depth, tail_depth) <= NEAREST) {
        gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
        return;
    }
    vec4 a = in_front(head, head_depth, tail, tail_depth);
    vec4 b = in_front(tail, tail_depth, head, head_depth);

    vec2 true_radii = vec2(a.w, b.w) * focal_length / max(vec2(head_depth, tail_depth), NEAREST);
    vec2 radii = max(true_radii, LEAST_RADIUS);
    float widest = max(radii.x, radii.y);

    vec4 clip_a = project(a);
    vec4 clip_b = project(b);
    vec2 from = clip_a.xy / clip_a.w * viewport / 2.0;
    vec2 span = clip_b.xy / clip_b.w * viewport / 2.0 - from;
    float span_length = length(span);
    vec2 along = span_length > 0.01 ? span / span_length : vec2(1.0, 0.0);

    bool at_tail = gl_VertexID >= 2;
    pixel.x = at_tail ? max(span_length + radii.y, radii.x) : min(-radii.x, span_length - radii.y);
    pixel.y = (gl_VertexID & 1) == 0 ? widest : -widest;
    billow = billow_seed;
    shape = vec3(span_length, radii);
    glow = vec4(light.rgb * max(true_radii.x, true_radii.y) / widest, light.a);

    vec2 on_screen = from + along * pixel.x + vec2(-along.y, along.x) * pixel.y;
    vec2 depths = vec2(clip_a.z / clip_a.w, clip_b.z / clip_b.w);
    float end_on = saturate(2.0 - span_length / widest);
    float depth = mix(at_tail ? depths.y : depths.x, min(depths.x, depths.y), end_on);
    gl_Position = vec4(on_screen * 2.0 / viewport, min(depth, 1.0), 1.0);
}
