#include "client/hud/status_text.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

typedef struct {
    Rules rules;
    ModeBriefing mode;
    Airframe airframe;
    SceneCraft ship;
    Scene scene;
} Pad;

/* A whole ship with a launcher, on the ground in a fight. */
static Pad *open_pad(void)
{
    Design design = {0};
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    design_add(&design, PART_TANK, 0, 0, 1, MINUS_Z);
    design_add(&design, PART_LAUNCHER, -1, 0, 0, MINUS_Z);
    Pad *pad = memory_allocate(1, sizeof *pad);
    pad->rules = rules_standard();
    pad->rules.match = true;
    pad->airframe = airframe_of(&design);
    pad->ship.airframe = &pad->airframe;
    pad->scene = (Scene){.rules = &pad->rules,
                         .mode = &pad->mode,
                         .round.phase = ROUND_FIGHT,
                         .own_ship = &pad->ship,
                         .landed = true,
                         .combat.missiles = airframe_magazine(&pad->airframe)};
    return pad;
}

static void close_pad(Pad *pad)
{
    airframe_free(&pad->airframe);
    free(pad);
}

static void assert_says(StatusText said, const char *expected)
{
    ck_assert_str_eq(said.text, expected);
}

START_TEST(the_ground_is_said_to_do_only_what_is_left_to_do)
{
    Pad *pad = open_pad();
    Scene *scene = &pad->scene;
    assert_says(landed_text(scene), "Landed: ready to fly");
    scene->combat.mends_in_ticks = 100;
    assert_says(landed_text(scene), "Landed: ready to fly");
    pad->airframe.health.items[1]--;
    assert_says(landed_text(scene), "Landed. Repairs start in 2 s, unless you are hit again");
    scene->combat.mends_in_ticks = 0;
    assert_says(landed_text(scene), "Landed: repairing");
    pad->airframe.fuel_share = 0.5;
    scene->combat.missiles = 0;
    assert_says(landed_text(scene), "Landed: refuelling, repairing and rearming");
    pad->airframe.health.items[1]++;
    assert_says(landed_text(scene), "Landed: refuelling and rearming");
    pad->rules.match = false; /* a scenario's ground does nothing */
    assert_says(landed_text(scene), "Landed");
    close_pad(pad);
}
END_TEST

START_TEST(a_shield_is_said_to_end_when_it_does)
{
    Pad *pad = open_pad();
    const Roster roster = {.mode = &pad->mode};
    assert_says(shield_text(&pad->scene, roster), "");
    pad->ship.shielded = true;
    assert_says(shield_text(&pad->scene, roster), "Shielded for the first 3 s, or until you fire");
    pad->mode = (ModeBriefing){.stage = "wave", .cooperative = true};
    assert_says(shield_text(&pad->scene, roster), "Shielded until the next wave");
    pad->scene.round.phase = ROUND_WARM_UP;
    assert_says(shield_text(&pad->scene, roster), "");
    close_pad(pad);
}
END_TEST

START_TEST(a_pilot_who_has_landed_is_not_told_to_land)
{
    Pad *pad = open_pad();
    pad->scene.combat.missiles = 0;
    ck_assert_str_eq(launcher_text(&pad->scene), "Rearming");
    pad->scene.landed = false;
    ck_assert_str_eq(launcher_text(&pad->scene), "Land to rearm");
    close_pad(pad);
}
END_TEST

START_TEST(a_gauge_does_not_round_to_full_or_to_empty)
{
    ck_assert_int_eq(gauge_percent(1), 100);
    ck_assert_int_eq(gauge_percent(0.997), 99);
    ck_assert_int_eq(gauge_percent(0.506), 51);
    ck_assert_int_eq(gauge_percent(0.002), 1);
    ck_assert_int_eq(gauge_percent(0), 0);
}
END_TEST

TEST_MAIN(the_ground_is_said_to_do_only_what_is_left_to_do, a_shield_is_said_to_end_when_it_does,
          a_pilot_who_has_landed_is_not_told_to_land, a_gauge_does_not_round_to_full_or_to_empty)
