/* What the assist is doing, and the key that would help just now. */
#include <stdio.h>

#include "client/flight/holds.h"
#include "client/flight/targeting.h"
#include "client/hud/hud.h"
#include "client/ui/announcements.h"
#include "client/ui/key_hints.h"
#include "shared/game/guidance.h"

#define MATCHING_RANGE 400.0 /* m; a satellite farther off is falling another way */

AssistText hud_assist_text(const HudView *view)
{
    static const char *const TO_A_HEIGHT[] = {[MANOEUVRE_CLIMBING] = "Climbing to",
                                              [MANOEUVRE_DESCENDING] = "Descending to",
                                              [MANOEUVRE_ROUNDING] = "Entering orbit at"};
    static const char *const PLAIN[] = {[MANOEUVRE_NONE] = "Flight assist on",
                                        [MANOEUVRE_COASTING] = "In orbit: coasting",
                                        [MANOEUVRE_FREE] = "Leaving the orbit: let go to settle",
                                        [MANOEUVRE_LANDING] = "Landing",
                                        [MANOEUVRE_LANDED] = "Landed",
                                        [MANOEUVRE_ABORTED] = "Too weak to land: orbiting",
                                        [MANOEUVRE_BEYOND_IT] = "Too weak to hold an orbit"};
    const Helm *helm = view->helm;
    const Manoeuvre manoeuvre = holds_manoeuvre(helm, view->scene);
    const Objective *satellite = scene_objective(view->scene, helm->objective);
    AssistText it;
    if (!helm->assist) {
        snprintf(it.text, sizeof it.text, "Flight assist off");
    } else if (helm->matching &&
               (satellite != NULL || scene_enemy(view->scene, helm->target) != NULL)) {
        snprintf(it.text, sizeof it.text, "Matching %s",
                 satellite != NULL ? satellite->label : roster_name(view->roster, helm->target));
    } else if (PLAIN[manoeuvre] != NULL) {
        snprintf(it.text, sizeof it.text, "%s", PLAIN[manoeuvre]);
    } else {
        snprintf(it.text, sizeof it.text, "%s %.0f m", TO_A_HEIGHT[manoeuvre], helm->height);
    }
    return it;
}

static bool has_objective(const Scene *scene, ObjectiveKind kind)
{
    bool has = false;
    for (uint32_t i = 0; i < scene->objective_count; i++) {
        has |= scene->objectives[i].kind == kind;
    }
    return has;
}

static KeyHint hint_in_orbit(const HudView *view, const Primary *planet)
{
    const Objective *shell = scene_shell(view->scene, planet);
    const double radius = planet->radius + view->helm->height;
    if (shell != NULL && radius >= shell->radius) {
        return (KeyHint){"Too high to score: lower the orbit", ACTION_LOWER_ORBIT, 1, NULL};
    }
    if (shell != NULL && radius <= shell->inner_radius) {
        return (KeyHint){"Too low to score: raise the orbit", ACTION_RAISE_ORBIT, 1, NULL};
    }
    if (holds_among_boulders(view->scene, planet, view->helm->height)) {
        return (KeyHint){"Boulders orbit at this height: raise or lower", ACTION_RAISE_ORBIT, 2,
                         NULL};
    }
    return (KeyHint){.meaning = NULL};
}

static KeyHint hint_for_satellites(const HudView *view)
{
    const Helm *helm = view->helm;
    const Objective *satellite = scene_objective(view->scene, helm->objective);
    const bool wanted =
        satellite != NULL && !teams_allied(satellite->holder, view->scene->own_ship->team);
    if (helm->has_docked || satellite == NULL) {
        return (KeyHint){helm->has_docked ? NULL : "Face a satellite, and target it", ACTION_TARGET,
                         1, NULL};
    }
    if (!helm->matching && wanted &&
        vec3_distance(satellite->position, view->scene->own_ship->centre.position) >
            MATCHING_RANGE) {
        return (KeyHint){"Turn to the satellite, and fly toward it", ACTION_MOVE_FORWARD, 1, NULL};
    }
    if (!helm->matching) {
        return (KeyHint){wanted ? "Match its speed" : NULL, ACTION_MATCH_SPEED, 1, NULL};
    }
    return (KeyHint){"Face it, and close in. Let go to stop beside it", ACTION_MOVE_FORWARD, 1,
                     NULL};
}

/* Its meaning is NULL if there is none to give. */
static KeyHint choose_hint(const HudView *view, const Primary *planet)
{
    const Scene *scene = view->scene;
    const Helm *helm = view->helm;
    const bool can_land = guidance_can_land(scene->own_ship->airframe, scene->rules, planet);
    if (scene->landed) {
        return (KeyHint){can_land && helm->hold != HOLD_ORBIT ? "Take off into orbit" : NULL,
                         ACTION_HOLD_ORBIT, 1, NULL};
    }
    if (helm->hold == HOLD_LANDING) {
        return (KeyHint){.meaning = NULL};
    }
    if (hud_is_exposed(scene)) {
        return (KeyHint){helm->hold == HOLD_STILL ? "Fly back, into orbit" : NULL,
                         ACTION_HOLD_ORBIT, 1, NULL};
    }
    if (can_land && hud_is_low_on_fuel(scene)) {
        return (KeyHint){"Land", ACTION_LAND, 1, NULL};
    }
    if (helm->hold == HOLD_ORBIT) {
        return helm->pushing ? (KeyHint){.meaning = NULL} : hint_in_orbit(view, planet);
    }
    if (has_objective(scene, OBJECTIVE_SATELLITE)) {
        return hint_for_satellites(view);
    }
    const bool scores = !helm->has_orbited && has_objective(scene, OBJECTIVE_SHELL);
    return (KeyHint){scores ? "Go into orbit, to score" : NULL, ACTION_HOLD_ORBIT, 1, NULL};
}

void hud_draw_assist_hint(Ui *ui, const HudView *view, Vec2 at)
{
    const Scene *scene = view->scene;
    Primary planet;
    if (view->helm->refusal != NULL) {
        ui_announce(ui, at, (TextStyle){16, COLOUR_WARNING, ALIGN_CENTRE, .weight = WEIGHT_BOLD},
                    "%s", view->helm->refusal);
    } else if (!view->memory->instructed && view->helm->has_holds &&
               scene->round.phase != ROUND_RESULTS &&
               scene_primary(scene, scene->own_ship->centre.position, &planet)) {
        const KeyHint hint = choose_hint(view, &planet);
        if (hint.meaning != NULL) {
            ui_key_row_settled(ui, at, &hint);
        }
    }
}
