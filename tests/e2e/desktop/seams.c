/* Draws a planet at low quality, looking at a corner of its cube map, and again with the driver's
 * own seamless filtering. Prints how many pixels are lit, and how many differ clearly. */
#include <stdio.h>

#include "tests/support/test_window.h"

enum {
    SIDE = 128,
    CLEAR_DIFFERENCE = 6, /* of 255 */
};

typedef uint8_t Picture[SIDE * SIDE];

static void draw(Renderer *renderer, const Stage *stage, Picture picture)
{
    renderer_draw(renderer, stage);
    glReadPixels(0, 0, SIDE, SIDE, GL_GREEN, GL_UNSIGNED_BYTE, picture);
}

int main(void)
{
    static Renderer renderer;
    test_window_open(&renderer, QUALITY_LOW, SIDE, SIDE);

    /* Far enough for the coarsest map, and lit from behind the camera. */
    const Quat view = quat_from_euler(45 * DEGREE, -35 * DEGREE, 0);
    const Vec3 eye = quat_rotate(view, vec3(0, 0, 20000));
    Stage stage = {0};
    stage_begin(&stage, camera_create(eye, view, 20 * DEGREE, vec2(SIDE, SIDE)), QUALITY_LOW);
    stage_place_star(&stage, vec3_scale(eye, 10), 0);
    stage_add_globe(&stage, (Globe){VEC3_ZERO, 5000, .look = 0});

    Picture plain;
    Picture seamless;
    draw(&renderer, &stage, plain);
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    draw(&renderer, &stage, seamless);
    int lit = 0;
    int different = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        lit += plain[i] > 32;
        different += abs(plain[i] - seamless[i]) >= CLEAR_DIFFERENCE;
    }
    printf("{\"lit\": %d, \"different\": %d}\n", lit, different);
    stage_free(&stage);
    test_window_close(&renderer);
    return EXIT_SUCCESS;
}
