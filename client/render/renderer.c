#include "client/render/renderer.h"

/* With 24 bits, depth resolves 6 cm at 1 km. Only the arena's contents use it. */
#define NEAR_PLANE 1.0    /* m */
#define FAR_PLANE 30000.0 /* m */

#define ATLAS_SIZE (256 * ATLAS_TILES_ACROSS) /* texels */

#define ICON_SIZE 128 /* texels: about twice what the screen shows, which smooths the edges */
#define ICON_DISTANCE 12.0
#define ICON_FIELD_OF_VIEW (16.5 * DEGREE)

/* The Frame block of common.glsl, in its std140 layout. */
typedef struct {
    float view_projection[16];
    float shadow_projection[16];
    float to_sun[3], focal_length;
    float to_fill[3], shadow_texel;
    float fill_light[3];
    uint32_t direct;
    float viewport[4];
} FrameUniforms;

static bool is_direct(const Renderer *renderer)
{
    return QUALITIES[renderer->gpu.quality].samples == 0;
}

static FrameUniforms frame_uniforms(const Stage *stage, bool direct)
{
    const Camera *camera = &stage->camera;
    FrameUniforms frame = {.focal_length = (float)camera->focal_length,
                           .direct = direct,
                           .viewport = {(float)camera->size.x, (float)camera->size.y}};
    const Mat4 projection = mat4_perspective(
        camera_field_of_view(camera), camera->size.x / camera->size.y, NEAR_PLANE, FAR_PLANE);
    store_mat4(frame.view_projection,
               mat4_mul(projection, mat4_view(VEC3_ZERO, camera->orientation)));
    store_vec3(frame.to_sun, stage->to_star);
    store_vec3(frame.to_fill, stage->fill_direction);
    store_vec3(frame.fill_light, stage->fill_light);
    return frame;
}

static void upload(const Renderer *renderer, const FrameUniforms *frame)
{
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->frame_uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *frame, frame, GL_STREAM_DRAW);
}

static void clear_depth(void)
{
    glDepthMask(GL_TRUE);
    glClear(GL_DEPTH_BUFFER_BIT);
}

static void draw_models(Renderer *renderer, const InstanceList *lists, int first, int end)
{
    for (int model = first; model < end; model++) {
        model_store_draw(&renderer->models, &renderer->gpu, (Model)model, lists[model].items,
                         lists[model].count);
    }
}

static Blend adding(const Renderer *renderer)
{
    return is_direct(renderer) ? BLEND_SCREEN : BLEND_OVER;
}

static void draw_glows(Renderer *renderer, const GlowList *glows, DepthUse depth)
{
    gpu_use(&renderer->gpu, PROGRAM_GLOW, adding(renderer), depth);
    quad_stream_draw(&renderer->gpu, &renderer->glows, glows->items, glows->count);
}

static GLuint create_depth_target(TextureUnit unit, int width, int height)
{
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D,
                           gpu_create_texture(unit, GL_DEPTH_COMPONENT24, width, height), 0);
    return framebuffer;
}

static GLuint create_shadow_map(int size)
{
    const GLuint framebuffer = create_depth_target(UNIT_SHADOW_MAP, size, size);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    return framebuffer;
}

/* Draws the parts as the star sees them, and tells the frame how to look them up. */
static void cast_shadows(Renderer *renderer, const Stage *stage, FrameUniforms *frame)
{
    const int size = QUALITIES[renderer->gpu.quality].shadow_map_size;
    if (size == 0 || stage->shadowed_radius == 0) {
        return;
    }
    const double scale = 1 / stage->shadowed_radius;
    const Mat4 view = mat4_view(vec3_sub(stage->shadowed_centre, stage->camera.position),
                                quat_look_at(vec3_negate(stage->to_star), VEC3_UP));
    const Mat4 to_clip =
        mat4_mul(mat4_trs(VEC3_ZERO, QUAT_IDENTITY, vec3(scale, scale, -scale)), view);
    const Vec3 half = vec3(0.5, 0.5, 0.5);
    store_mat4(frame->shadow_projection, mat4_mul(mat4_trs(half, QUAT_IDENTITY, half), to_clip));
    frame->shadow_texel = (float)(2 * stage->shadowed_radius / size);

    FrameUniforms from_star = *frame;
    store_mat4(from_star.view_projection, to_clip);
    upload(renderer, &from_star);
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->shadow_framebuffer);
    glViewport(0, 0, size, size);
    clear_depth();
    gpu_use(&renderer->gpu, PROGRAM_DEPTH, BLEND_NONE, DEPTH_WRITE);
    draw_models(renderer, stage->solids, 0, SHAPE_COUNT);
}

/* The ships' outlines, for their shadows on the ground. */
static void draw_silhouettes(Renderer *renderer, const Stage *stage)
{
    if (stage->outline_count == 0) {
        return;
    }
    FrameUniforms flat = {0};
    store_mat4(flat.view_projection, mat4_trs(VEC3_ZERO, QUAT_IDENTITY, vec3(1, 1, 1)));
    upload(renderer, &flat);
    gpu_target_texture(&renderer->gpu, renderer->silhouettes, ATLAS_SIZE, ATLAS_SIZE);
    glClear(GL_COLOR_BUFFER_BIT);
    gpu_use(&renderer->gpu, PROGRAM_SILHOUETTE, BLEND_NONE, DEPTH_IGNORE);
    draw_models(renderer, stage->outlines, 0, MODEL_COUNT);
}

/* From over the camera's left shoulder, with a cool fill from its right. */
static void light_studio(const Renderer *renderer, Stage *studio)
{
    const Camera *camera = &studio->camera;
    stage_place_star(
        studio, vec3_add(camera->position, quat_rotate(camera->orientation, vec3(-4e5, 7e5, 6e5))),
        0);
    studio->fill_direction = quat_rotate(camera->orientation, VEC3_RIGHT);
    studio->fill_light = vec3(0.4, 0.45, 0.55);
    const FrameUniforms frame = frame_uniforms(studio, true);
    upload(renderer, &frame);
}

static GLuint create_picture_target(TextureUnit unit, int width, int height)
{
    const GLuint framebuffer = create_depth_target(UNIT_SOURCE, width, height);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           gpu_create_texture(unit, GL_RGBA8, width, height), 0);
    return framebuffer;
}

static void draw_icon(Renderer *renderer, PartShape shape)
{
    /* Thrusters are known by their nozzles, so they are shown from behind. */
    const bool from_behind = NOZZLES[shape].radius > 0;
    const Quat view = quat_from_euler((from_behind ? 55 : 130) * DEGREE, -24 * DEGREE, 0);
    Stage studio = {.camera = camera_create(quat_rotate(view, vec3(0, 0, ICON_DISTANCE)), view,
                                            ICON_FIELD_OF_VIEW, vec2(ICON_SIZE, ICON_SIZE))};
    const Prop part = {VEC3_ZERO, QUAT_IDENTITY, 1, .paint = vec3(0.36, 0.39, 0.44)};
    const Instance instance = prop_instance(&part, studio.camera.position);
    light_studio(renderer, &studio);
    glViewport((int)shape * ICON_SIZE, 0, ICON_SIZE, ICON_SIZE);
    model_store_draw(&renderer->models, &renderer->gpu, (Model)shape, &instance, 1);
}

static void draw_icons(Renderer *renderer)
{
    create_picture_target(UNIT_ICONS, ICON_SIZE * SHAPE_COUNT, ICON_SIZE);
    gpu_use(&renderer->gpu, PROGRAM_PART, BLEND_NONE, DEPTH_WRITE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (int shape = 0; shape < SHAPE_COUNT; shape++) {
        draw_icon(renderer, (PartShape)shape);
    }
}

/* Frees the stage. */
static void paint_portrait(Renderer *renderer, int tile, Stage studio)
{
    const int x = tile % PORTRAITS_ACROSS * PORTRAIT_WIDTH;
    const int y = tile / PORTRAITS_ACROSS * PORTRAIT_HEIGHT;
    glViewport(x, y, PORTRAIT_WIDTH, PORTRAIT_HEIGHT);
    glScissor(x, y, PORTRAIT_WIDTH, PORTRAIT_HEIGHT);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    light_studio(renderer, &studio);
    draw_models(renderer, studio.solids, 0, MODEL_COUNT);
    stage_free(&studio);
}

/* Drops the close-up in frames in which the last picture of it will do. */
static void pace_close_up(Renderer *renderer, CloseUp *close_up)
{
    if (close_up->count == 0) {
        renderer->close_up_wait = 0;
    } else if (renderer->close_up_wait > 0) {
        renderer->close_up_wait--;
        close_up->count = 0;
    } else {
        renderer->close_up_wait = QUALITIES[renderer->gpu.quality].close_up_frames - 1;
    }
}

void renderer_paint_portraits(Renderer *renderer, Portraits *portraits)
{
    pace_close_up(renderer, &portraits->close_up);
    if (portraits->sitting_count == 0 && portraits->close_up.count == 0) {
        return;
    }
    if (renderer->portrait_framebuffer == 0) {
        renderer->portrait_framebuffer = create_picture_target(
            UNIT_PORTRAITS, PORTRAITS_ACROSS * PORTRAIT_WIDTH, PORTRAITS_ACROSS * PORTRAIT_HEIGHT);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->portrait_framebuffer);
    gpu_use(&renderer->gpu, PROGRAM_PART, BLEND_NONE, DEPTH_WRITE);
    glEnable(GL_SCISSOR_TEST);
    for (uint32_t i = 0; i < portraits->sitting_count; i++) {
        paint_portrait(renderer, portraits->sittings[i].tile,
                       sitting_stage(&portraits->sittings[i]));
    }
    if (portraits->close_up.count > 0) {
        paint_portrait(renderer, CLOSE_UP_TILE, close_up_stage(&portraits->close_up));
    }
    glDisable(GL_SCISSOR_TEST);
    portraits->sitting_count = portraits->close_up.count = 0;
}

bool renderer_init(Renderer *renderer, Quality quality, Error *error)
{
    *renderer = (Renderer){0};
    if (!gpu_init(&renderer->gpu, quality, error)) {
        return false;
    }
    glGenBuffers(1, &renderer->frame_uniforms);
    upload(renderer, &(FrameUniforms){0});
    renderer->models = model_store_create(quality);
    renderer->discs = discs_create();
    renderer->silhouettes = gpu_create_texture(UNIT_SILHOUETTES, GL_R8, ATLAS_SIZE, ATLAS_SIZE);
    renderer->glows = quad_stream_create((int[]){4, 4, 4, 1, 0}, sizeof(GlowInstance));
    renderer->sky = sky_create(&renderer->gpu);
    if (QUALITIES[quality].shadow_map_size > 0) {
        renderer->shadow_framebuffer = create_shadow_map(QUALITIES[quality].shadow_map_size);
    }
    draw_icons(renderer);
    return true;
}

void renderer_free(Renderer *renderer)
{
    sky_free(&renderer->sky);
    ground_free(&renderer->ground);
}

/* At the far plane, and so only where nothing else is. */
static void draw_sky(Renderer *renderer, const Stage *stage)
{
    glDepthRange(1, 1);
    sky_draw_nebula(&renderer->sky, &renderer->gpu, &renderer->models);
    draw_glows(renderer, sky_stars(&renderer->sky, stage), DEPTH_TEST);
    glDepthRange(0, 1);
}

static void shade_ground(Renderer *renderer, const Stage *stage)
{
    Gpu *gpu = &renderer->gpu;
    ground_draw(&renderer->ground, gpu, false, &renderer->discs, stage);
    gpu_use(gpu, PROGRAM_SHADOW, BLEND_SCALE, DEPTH_TEST);
    gpu_cull(GL_BACK);
    discs_draw(&renderer->discs, gpu, SHADOW_DISC_LEVEL, stage->shadows.items,
               sizeof(ShadowInstance), stage->shadows.count);
}

static void draw_scene(Renderer *renderer, const Stage *stage, bool underlaid)
{
    Gpu *gpu = &renderer->gpu;
    clear_depth();
    if (underlaid) {
        ground_draw(&renderer->ground, gpu, true, &renderer->discs, stage);
    } else {
        shade_ground(renderer, stage);
    }
    gpu_use(gpu, PROGRAM_PART, BLEND_NONE, DEPTH_WRITE);
    draw_models(renderer, stage->solids, 0, MODEL_COUNT);
    draw_sky(renderer, stage);

    ground_draw_veils(gpu, &renderer->discs, stage, adding(renderer));
    draw_glows(renderer, &stage->glows, DEPTH_TEST);
    gpu_use(gpu, PROGRAM_GHOST, BLEND_OVER, DEPTH_WRITE);
    draw_models(renderer, stage->ghosts, 0, SHAPE_COUNT);
    draw_glows(renderer, sky_glare(&renderer->sky, stage), DEPTH_IGNORE);
}

void renderer_draw(Renderer *renderer, const Stage *stage)
{
    const int width = (int)stage->camera.size.x;
    const int height = (int)stage->camera.size.y;
    FrameUniforms frame = frame_uniforms(stage, is_direct(renderer));
    ground_paint(&renderer->ground, &renderer->gpu, stage);
    draw_silhouettes(renderer, stage);
    cast_shadows(renderer, stage, &frame);
    upload(renderer, &frame);

    const bool underlaid = underlay_is_needed(&renderer->gpu, stage);
    if (underlaid) {
        underlay_begin(&renderer->underlay, stage->camera.size);
        shade_ground(renderer, stage);
    }
    glViewport(0, 0, width, height);
    if (is_direct(renderer)) {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        draw_scene(renderer, stage, underlaid);
    } else {
        film_expose(&renderer->film, &renderer->gpu, width, height);
        draw_scene(renderer, stage, underlaid);
        film_develop(&renderer->film, &renderer->gpu);
    }
}
