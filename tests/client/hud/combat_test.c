/* Where the display draws, and where it does not. No window is needed to gather its shapes. */
#include "client/hud/hud.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#define PIXELS ((Vec2){1280, 720})

static const Rect WEAPONS = {0, 400, 300, 200};
static const Rect WARNINGS = {400, 120, 480, 150};
static const Rect RADAR = {1014, 484, 250, 116};
static const Rect MIDDLE = {540, 280, 200, 160};
static const Rect LEFT_EDGE = {0, 320, 160, 80};

/* A pilot at the origin, with a gun and a launcher, and an enemy ahead. */
typedef struct {
    Rules rules;
    ModeBriefing mode;
    Airframe airframe;
    SceneCraft crafts[2];
    SceneMissile missile;
    Scene scene;
    Input input;
    Ui ui;
} Cockpit;

static Cockpit *open_cockpit(void)
{
    static const uint8_t LOADED[MAX_PART_TYPES];
    Design design = {0};
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    design_add(&design, PART_TANK, 0, 0, 1, MINUS_Z);
    design_add(&design, PART_THRUSTER, 0, 0, 2, MINUS_Z);
    design_add(&design, PART_GUN, 1, 0, 0, MINUS_Z);
    design_add(&design, PART_LAUNCHER, -1, 0, 0, MINUS_Z);
    Cockpit *cockpit = memory_allocate(1, sizeof *cockpit);
    cockpit->rules = rules_standard();
    cockpit->rules.physics.boundary_radius = 5000;
    cockpit->airframe = airframe_of(&design);
    for (SeatId seat = 0; seat < 2; seat++) {
        cockpit->crafts[seat] =
            (SceneCraft){.owner = seat,
                         .is_ship = true,
                         .airframe = &cockpit->airframe,
                         .centre = {{0, 0, -500.0 * seat}, .orientation = QUAT_IDENTITY}};
    }
    cockpit->scene = (Scene){.rules = &cockpit->rules,
                             .mode = &cockpit->mode,
                             .crafts = cockpit->crafts,
                             .craft_count = 2,
                             .missiles = &cockpit->missile,
                             .own_ship = cockpit->crafts,
                             .combat = COMBAT_STATUS_CALM,
                             .reload = {LOADED, LOADED}};
    input_init(&cockpit->input);
    canvas_init(&cockpit->ui.canvas);
    cockpit->ui.input = &cockpit->input;
    return cockpit;
}

static void close_cockpit(Cockpit *cockpit)
{
    airframe_free(&cockpit->airframe);
    canvas_free(&cockpit->ui.canvas);
    input_free(&cockpit->input);
    free(cockpit);
}

static uint32_t shapes_in(Cockpit *cockpit, Rect area)
{
    const Camera camera = camera_create(vec3(0, 0, 20), QUAT_IDENTITY, 1, PIXELS);
    static const Course NO_COURSE;
    const Helm helm = helm_create();
    const HudView view = {
        &cockpit->scene, (Roster){0}, &camera, &helm, &(HudMemory){.attacker = NO_SEAT},
        &NO_COURSE};
    ui_begin(&cockpit->ui, PIXELS, 100);
    hud_draw_markers(&cockpit->ui, &view);
    hud_draw_instruments(&cockpit->ui, &view);
    uint32_t count = 0;
    for (uint32_t i = 0; i < cockpit->ui.canvas.shapes.count; i++) {
        const float *centre = cockpit->ui.canvas.shapes.items[i].centre;
        ck_assert(isfinite(centre[0]) && isfinite(centre[1]));
        count += rect_contains(area, vec2(centre[0], centre[1]));
    }
    return count;
}

START_TEST(classic_rules_have_no_list_of_weapons)
{
    Cockpit *cockpit = open_cockpit();
    ck_assert_uint_gt(shapes_in(cockpit, WEAPONS), 0);
    cockpit->rules.catalogue = CLASSIC_CATALOGUE;
    ck_assert_uint_eq(shapes_in(cockpit, WEAPONS), 0);
    close_cockpit(cockpit);
}

START_TEST(a_missile_is_marked_in_view_at_the_edge_and_on_the_radar_if_it_hunts_the_pilot)
{
    Cockpit *cockpit = open_cockpit();
    const uint32_t middle = shapes_in(cockpit, MIDDLE);
    const uint32_t radar = shapes_in(cockpit, RADAR);
    cockpit->scene.missile_count = 1;
    cockpit->missile = (SceneMissile){.position = {0, 0, -200}, .target = 1};
    ck_assert(shapes_in(cockpit, MIDDLE) == middle && shapes_in(cockpit, RADAR) == radar);

    cockpit->missile.target = 0;
    ck_assert(shapes_in(cockpit, MIDDLE) > middle && shapes_in(cockpit, RADAR) > radar);
    ck_assert_uint_eq(shapes_in(cockpit, LEFT_EDGE), 0);

    cockpit->missile.position = vec3(-300, 0, 300);
    ck_assert(shapes_in(cockpit, LEFT_EDGE) > 0 && shapes_in(cockpit, MIDDLE) == middle);

    cockpit->missile.position = VEC3_ZERO; /* it has no bearing */
    cockpit->scene.combat.threat = THREAT_MISSILE;
    ck_assert_uint_gt(shapes_in(cockpit, RADAR), radar);
    close_cockpit(cockpit);
}

START_TEST(a_salvo_has_one_label)
{
    Cockpit *cockpit = open_cockpit();
    const SceneMissile salvo[] = {{.position = {-25, 0, -300}},
                                  {.position = {-25, 14, -300}},
                                  {.position = {-25, -14, -300}}};
    cockpit->scene.missiles = salvo;
    cockpit->scene.missile_count = 1;
    const uint32_t one = shapes_in(cockpit, MIDDLE);
    cockpit->scene.missile_count = 3;
    ck_assert_uint_eq(shapes_in(cockpit, MIDDLE), one + 2 * 2); /* small rings, with edges */
    close_cockpit(cockpit);
}

START_TEST(a_lock_is_shown_on_its_ship_though_that_is_not_the_target)
{
    Cockpit *cockpit = open_cockpit();
    const uint32_t unlocked = shapes_in(cockpit, MIDDLE);
    cockpit->scene.combat.lock_target = 1;
    cockpit->scene.combat.lock_share = 0.5;
    const uint32_t growing = shapes_in(cockpit, MIDDLE);
    cockpit->scene.combat.lock_share = 1;
    ck_assert(growing > unlocked && shapes_in(cockpit, MIDDLE) > growing);
    close_cockpit(cockpit);
}

START_TEST(every_threat_and_disablement_has_a_warning_and_calm_has_none)
{
    Cockpit *cockpit = open_cockpit();
    CombatStatus *combat = &cockpit->scene.combat;
    for (Threat threat = 0; threat < THREAT_COUNT; threat++) {
        combat->threat = threat;
        ck_assert((shapes_in(cockpit, WARNINGS) > 0) == (threat != THREAT_NONE));
    }
    combat->threat = THREAT_NONE;
    for (Disablement disablement = 0; disablement < DISABLEMENT_COUNT; disablement++) {
        combat->disablement = disablement;
        ck_assert((shapes_in(cockpit, WARNINGS) > 0) == (disablement != NOT_DISABLED));
    }
    close_cockpit(cockpit);
}

TEST_MAIN(a_salvo_has_one_label, classic_rules_have_no_list_of_weapons,
          a_missile_is_marked_in_view_at_the_edge_and_on_the_radar_if_it_hunts_the_pilot,
          a_lock_is_shown_on_its_ship_though_that_is_not_the_target,
          every_threat_and_disablement_has_a_warning_and_calm_has_none)
