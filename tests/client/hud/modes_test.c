/* What the display makes of a mode's data. */
#include "client/hud/cues.h"
#include "client/hud/standings.h"
#include "client/hud/task.h"
#include "client/hud/wording.h"
#include "shared/game/modes/mode.h"
#include "tests/support/suite.h"

START_TEST(a_race_is_ranked_by_time_and_then_by_gates)
{
    const ModeBriefing mode = mode_briefing(MODE_RACE);
    const RosterEntry seats[] = {
        {true, .score = 3},
        {true, .score = 9, .progress.time_ticks = 700},
        {true, .score = 8},
        {true, .score = 9, .deaths = 2, .progress.time_ticks = 699},
    };
    const Roster roster = {seats, COUNT_OF(seats), &mode};
    const uint32_t places[] = {3, 1, 2, 0};
    for (SeatId seat = 0; seat < roster.seat_count; seat++) {
        ck_assert_uint_eq(roster_place(roster, seat), places[seat]);
    }
    ck_assert_uint_eq(roster_leader(roster), 3);
    ck_assert_str_eq(time_text(3600 + 7 * 60 + 15).text, "1:07.25");
}

START_TEST(pilots_who_tie_share_a_rank_but_not_a_row)
{
    const ModeBriefing mode = mode_briefing(MODE_DEATHMATCH);
    const RosterEntry seats[] = {{true, .score = 2, .deaths = 1},
                                 {true, .score = 2},
                                 {true, .score = 5},
                                 {true, .score = 2}};
    const Roster roster = {seats, COUNT_OF(seats), &mode};
    const uint32_t ranks[] = {4, 2, 1, 2};
    const uint32_t places[] = {3, 1, 0, 2};
    for (SeatId seat = 0; seat < roster.seat_count; seat++) {
        ck_assert_uint_eq(roster_rank(roster, seat), ranks[seat]);
        ck_assert_uint_eq(roster_place(roster, seat), places[seat]);
    }
}

START_TEST(raiders_have_no_place_but_an_opposing_team_has)
{
    ModeBriefing mode = mode_briefing(MODE_SURVIVAL);
    const RosterEntry seats[] = {{true, .team = TEAM_ORANGE},
                                 {true, .team = TEAM_BLUE, .score = 5}};
    const Roster roster = {seats, COUNT_OF(seats), &mode};
    ck_assert(roster_has_raiders(roster) && roster_place(roster, NO_SEAT) == 1 &&
              roster_leader(roster) == 0);
    mode.cooperative = false;
    ck_assert(!roster_has_raiders(roster) && roster_place(roster, NO_SEAT) == 2 &&
              roster_leader(roster) == 1);
}

START_TEST(the_advice_says_how_far_it_is_to_scoring)
{
    SceneCraft ship = {.team = TEAM_ORANGE, .centre.position = {0, 380, 0}};
    Objective objective = {"Alpha", .kind = OBJECTIVE_SHELL, .inner_radius = 500, .radius = 700};
    Scene scene = {.own_ship = &ship, .objectives = &objective, .objective_count = 1};
    ck_assert_str_eq(task_advise(&scene).text, "Climb 120 m");
    ship.centre.position.y = 750;
    ck_assert_str_eq(task_advise(&scene).text, "Descend 50 m");
    ship.centre.position.y = 600;
    scene.combat.task.share = 0.5;
    ck_assert_str_eq(task_advise(&scene).text, "Coasting…");

    objective = (Objective){
        "Alpha", {0, 500, 0}, {30, 0, 0}, 60, .kind = OBJECTIVE_SATELLITE, .top_speed = 10};
    ck_assert_str_eq(task_advise(&scene).text, "Alpha: close in 40 m");
    ship.centre.position.y = 520;
    ck_assert_str_eq(task_advise(&scene).text, "Alpha: 20 m/s too fast");
    ship.centre.velocity.x = 25;
    ck_assert_str_eq(task_advise(&scene).text, "Taking Alpha");
}

START_TEST(a_capture_is_cued_once_and_as_it_concerns_the_viewer)
{
    static const char *const TEXTS[] = {"Alpha lost", "Alpha is ours", "Blue took Alpha"};
    const ModeBriefing mode = mode_briefing(MODE_RELAY);
    const RosterEntry seats[] = {{true, .team = TEAM_ORANGE}, {true, .team = TEAM_BLUE}};
    const Roster roster = {seats, COUNT_OF(seats), &mode};
    for (SeatId viewer = 0; viewer < COUNT_OF(TEXTS); viewer++) {
        const SeatId own = viewer < roster.seat_count ? viewer : NO_SEAT;
        Objective relay = {"Alpha", .holder = TEAM_ORANGE};
        Scene scene = {.mode = &mode,
                       .objectives = &relay,
                       .objective_count = 1,
                       .round = {1, .phase = ROUND_FIGHT}};
        ModeCues cues = {0};
        ck_assert_int_eq(cues_follow(&cues, &scene, roster, own, 1), NO_SOUND);
        relay.holder = TEAM_BLUE;
        ck_assert_int_ne(cues_follow(&cues, &scene, roster, own, 2), NO_SOUND);
        ck_assert_str_eq(cues.text, TEXTS[viewer]);
        ck_assert_int_eq(cues_follow(&cues, &scene, roster, own, 3), NO_SOUND);
        relay.holder = TEAM_NONE;
        scene.round.number++;
        ck_assert_int_eq(cues_follow(&cues, &scene, roster, own, 4), NO_SOUND);
    }
}

TEST_MAIN(pilots_who_tie_share_a_rank_but_not_a_row, a_race_is_ranked_by_time_and_then_by_gates,
          raiders_have_no_place_but_an_opposing_team_has, the_advice_says_how_far_it_is_to_scoring,
          a_capture_is_cued_once_and_as_it_concerns_the_viewer)
