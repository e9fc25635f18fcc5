#include "client/screens/menu/cruise.h"

#include <string.h>

#include "client/flight/scenery.h"
#include "shared/math/random.h"
#include "shared/math/trig.h"

#define FIELD_OF_VIEW (45 * DEGREE)
#define CRUISE_SPEED 35.0  /* m/s */
#define BELT_LENGTH 2400.0 /* m */
#define BELT_RADIUS 700.0
#define BELT_CLEARING 70.0 /* m round the ship's path */
#define BELT_ROCKS 260

#define FRAMING_RATE 6.0 /* 1/s */
#define TURN_S 9.0       /* that each ship of the parade has */
#define PASSING_S 1.2    /* of that, to arrive and again to leave */
#define OFFSTAGE 8.0     /* framed radii ahead or behind, where a ship is out of sight */

void cruise_free(Cruise *cruise)
{
    showpiece_free(&cruise->showpiece);
}

static void stage_belt(Stage *stage, double time_s)
{
    Random random = {7};
    for (uint32_t i = 0; i < BELT_ROCKS; i++) {
        Vec3 position = random_in_ball(&random, BELT_RADIUS);
        const double laps = random_between(&random, 0, 1) + time_s * CRUISE_SPEED / BELT_LENGTH;
        const Vec3 spin = random_in_ball(&random, 0.4);
        const double radius = random_between(&random, 3, 16);
        const double along = laps - floor(laps) - 0.5;
        position.z = 0;
        if (vec3_length(position) > BELT_CLEARING) {
            position.z = along * BELT_LENGTH;
            const double emerged = scalar_min((0.5 - fabs(along)) * 20, 1);
            stage_add_asteroid(stage, &(Motion){position, .orientation = QUAT_IDENTITY, spin},
                               time_s, radius * emerged, i);
        }
    }
}

static void put_on_show(Cruise *cruise, const Design *design, double frame_s)
{
    if (memcmp(&cruise->shown, design, sizeof *design) != 0) {
        memcpy(&cruise->shown, design, sizeof *design);
        showpiece_build(&cruise->showpiece, design, &STANDARD_CATALOGUE);
        showpiece_fire_push(&cruise->showpiece, PUSH_MOVE + MINUS_Z);
    }
    const double radius = scalar_max(cruise->showpiece.airframe.radius, 5);
    const double share = cruise->framed_radius > 0 ? scalar_min(FRAMING_RATE * frame_s, 1) : 1;
    cruise->framed_radius = scalar_lerp(cruise->framed_radius, radius, share);
}

/* The ship is `ahead` framed radii in front of its place in the picture. */
static void stage_scene(const Cruise *cruise, Shell *shell, double ahead)
{
    const double time_s = shell->ui.time_s;
    const Quat view =
        quat_from_euler((122 + 5 * trig_bhaskara_sin(time_s * 0.13)) * DEGREE,
                        (-20 + 2 * trig_bhaskara_sin(time_s * 0.21)) * DEGREE, 9 * DEGREE);
    const Vec3 boom = vec3_scale(vec3(-1.2, 0.1, 3.5), cruise->framed_radius);
    const Camera camera =
        camera_create(quat_rotate(view, boom), view, FIELD_OF_VIEW, shell->ui.canvas.size);
    Stage *stage = &shell->stage;
    shell_begin_stage(shell, &camera);
    stage_place_star(stage, vec3(0.1e5, 1.5e5, -1.6e5), 0);
    stage_add_globe(stage, (Globe){{-4400, -1900, 400}, 1700, 0, false});
    stage_add_globe(stage, (Globe){{-7000, -300, 4600}, 330, 1, true});
    scenery_light_by_planets(stage);

    CraftLook look = showpiece_look(&cruise->showpiece);
    look.origin = vec3_sub(vec3_scale(VEC3_FORWARD, ahead * cruise->framed_radius),
                           look.airframe->mass.centre);
    stage_add_craft(stage, &look, time_s);
    stage_shadow_craft(stage, &look);
    stage_belt(stage, time_s);
}

void cruise_show(Cruise *cruise, Shell *shell, const Design *design)
{
    cruise->parade_s = 0;
    put_on_show(cruise, design, shell->frame_s);
    stage_scene(cruise, shell, 0);
}

static void draw_caption(Canvas *canvas, const Design *design, int stock, double opacity)
{
    const Vec2 at = {canvas->size.x - 3 * MARGIN, canvas->size.y - 5 * MARGIN};
    TextStyle style = {SIZE_HEADING, colour_faded(COLOUR_TEXT, opacity), ALIGN_RIGHT, WEIGHT_BOLD,
                       .shadow = true};
    text_at(canvas, at, style, "%s", design->name);
    style.size = SIZE_BODY;
    style.weight = WEIGHT_REGULAR;
    style.plate = true; /* it lies over the planet */
    text_at(canvas, vec2(at.x, at.y + 30), style, "%s class  ·  %s", ship_class_name(design),
            stock_character(stock));
}

void cruise_parade(Cruise *cruise, Shell *shell, bool captioned)
{
    enum {
        MARCHERS = STOCK_COUNT - CLASSIC_STOCK_COUNT
    };
    cruise->parade_s += shell->frame_s;
    const double turns = (cruise->parade_s + PASSING_S) / TURN_S; /* the first has arrived */
    const double turn_s = (turns - floor(turns)) * TURN_S;
    const int first = shell_match_limits(shell).all_rounder;
    const int stock = CLASSIC_STOCK_COUNT + (first - CLASSIC_STOCK_COUNT + (int)turns) % MARCHERS;
    const double arriving = scalar_max(1 - turn_s / PASSING_S, 0);
    const double leaving = scalar_max(1 - (TURN_S - turn_s) / PASSING_S, 0);

    Design design;
    stock_design(stock, &design);
    put_on_show(cruise, &design, shell->frame_s);
    stage_scene(cruise, shell, OFFSTAGE * (leaving * leaving - arriving * arriving));
    if (captioned) {
        draw_caption(&shell->ui.canvas, &design, stock, 1 - arriving - leaving);
    }
}
