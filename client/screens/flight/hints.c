#include "client/screens/flight/hints.h"

#include "client/flight/armament.h"
#include "client/flight/holds.h"
#include "client/flight/targeting.h"
#include "client/ui/key_hints.h"
#include "shared/game/guidance.h"
#include "shared/game/steering.h"

#define QUIET_S 2.0 /* before a hint comes */
#define SHOWN_S 9.0
#define AFTER_HIT_S 3.0   /* given or taken, for which the fight is still on */
#define CLOSE_RANGE 300.0 /* m, within which an enemy needs watching */
#define NEAR_PLANET 700.0 /* m up, below which an orbit or a landing is worth a hint */
#define ROW_AT 88.0       /* screen units: between the round's clock and its goal */

typedef struct {
    KeyHint keys; /* with no count, the mouse or the stick, which is known by its first action */
    bool (*fits)(const HudView *view, Action action);
} Hint;

static bool always(const HudView *view, Action action)
{
    (void)view;
    (void)action;
    return true;
}

static bool can_move(const HudView *view, Action action)
{
    Airframe *airframe = view->scene->own_ship->airframe;
    return airframe_fuel(airframe) > 0 && steering_push(airframe, MINUS_Z) > 0 &&
           (action == ACTION_BOOST ? view->scene->rules->boost.thrust > 1 : view->helm->assist);
}

static bool can_turn(const HudView *view, Action action)
{
    (void)action;
    Airframe *airframe = view->scene->own_ship->airframe;
    return airframe_fuel(airframe) > 0 && steering_works(airframe);
}

static bool can_roll(const HudView *view, Action action)
{
    return can_turn(view, action) &&
           airframe_agility(view->scene->own_ship->airframe, PUSH_TURN + PLUS_Z) > 0;
}

static uint32_t count_enemies(const Scene *scene)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < scene->craft_count && !scene->mode->timed; i++) {
        count += scene_is_enemy(scene, &scene->crafts[i]);
    }
    return count;
}

static bool has_guns(const Scene *scene, Action trigger, bool *has_weapons)
{
    FireGroup list;
    fire_group_list(scene->own_ship->airframe, trigger == ACTION_FIRE_SECOND, &list);
    *has_weapons = list.count > 0;
    return fire_group_main_guns(&list) != NULL;
}

static bool can_fire(const HudView *view, Action trigger)
{
    bool armed = false;
    const bool guns = has_guns(view->scene, trigger, &armed);
    return count_enemies(view->scene) > 0 && (guns || (armed && view->scene->combat.missiles > 0));
}

static bool can_take_aim(const HudView *view, Action action)
{
    (void)action;
    return count_enemies(view->scene) > 0 &&
           airframe_has_weapon(view->scene->own_ship->airframe, WEAPON_GUN);
}

static bool has_a_choice(const HudView *view, Action action)
{
    (void)action;
    return count_enemies(view->scene) > 1;
}

/* A ship that is too weak to land is also too weak to be sent down into an orbit. */
static bool can_hold(const HudView *view, Action action)
{
    const Scene *scene = view->scene;
    const Vec3 position = scene->own_ship->centre.position;
    Primary planet;
    return view->helm->has_holds && !scene->mode->timed && !scene->landed &&
           view->helm->hold != (action == ACTION_LAND ? HOLD_LANDING : HOLD_ORBIT) &&
           can_turn(view, action) && scene_primary(scene, position, &planet) &&
           primary_height(&planet, position) < NEAR_PLANET &&
           guidance_can_land(scene->own_ship->airframe, scene->rules, &planet);
}

static bool is_orbiting(const HudView *view, Action action)
{
    (void)action;
    return holds_manoeuvre(view->helm, view->scene) == MANOEUVRE_COASTING;
}

/* The most needed first. */
static const Hint HINTS[HINT_COUNT] = {
    {{"Aim: your ship turns to follow", ACTION_YAW_LEFT, 0, NULL}, can_turn},
    {{"Thrust. Let go, and the ship stops itself", ACTION_MOVE_FORWARD, 6, NULL}, can_move},
    {{"Fire when the cross is on the diamond", ACTION_FIRE, 1, NULL}, can_fire},
    {{"Fire the second group when the cross is on the square", ACTION_FIRE_SECOND, 1, NULL},
     can_fire},
    {{"Hold to boost. It burns fuel fast", ACTION_BOOST, 1, NULL}, can_move},
    {{"Pick another target", ACTION_TARGET, 1, NULL}, has_a_choice},
    {{"Roll", ACTION_ROLL_LEFT, 2, NULL}, can_roll},
    {{"Orbit the planet, and coast for no fuel", ACTION_HOLD_ORBIT, 1, NULL}, can_hold},
    {{"Raise or lower the orbit", ACTION_RAISE_ORBIT, 2, NULL}, is_orbiting},
    {{"Land, to refuel and repair", ACTION_LAND, 1, NULL}, can_hold},
    {{"Zoom in on the target, or out", ACTION_ZOOM, 1, NULL}, can_take_aim},
    {{"Aim at the target’s guns, engines or core", ACTION_AIM_AT, 1, NULL}, can_take_aim},
    {{"All the keys", ACTION_HELP, 1, NULL}, always},
};

static bool is_in_use(const KeyHint *keys, const Input *input)
{
    bool used =
        keys->count == 0 && (vec2_length(input->motion) > 0 || input_axis(input, keys->first) != 0);
    for (unsigned i = 0; i < keys->count; i++) {
        used |= input_held(input, keys->first + i);
    }
    return used;
}

static bool is_recent(double event_s, double now_s)
{
    return event_s > 0 && now_s - event_s < AFTER_HIT_S;
}

static bool is_quiet(const HudView *view, double now_s)
{
    const Scene *scene = view->scene;
    bool quiet = !is_recent(view->memory->taken.time_s, now_s) &&
                 !is_recent(view->memory->scored.time_s, now_s) &&
                 scene->combat.threat == THREAT_NONE && scene->combat.disablement == NOT_DISABLED &&
                 view->course->hazard == HAZARD_NONE && scene->round.phase != ROUND_RESULTS;
    for (uint32_t i = 0; i < scene->craft_count && !round_is_truce(&scene->round); i++) {
        const SceneCraft *craft = &scene->crafts[i];
        quiet &=
            !scene_is_enemy(scene, craft) ||
            vec3_distance(craft->centre.position, scene->own_ship->centre.position) > CLOSE_RANGE;
    }
    return quiet;
}

/* For the device in use, and for what the trigger fires. */
static KeyHint worded(KeyHint keys, const Scene *scene, const Input *input)
{
    if (keys.count == 0) {
        return key_hint_for_aiming(input, keys.meaning);
    }
    if ((keys.first == ACTION_FIRE || keys.first == ACTION_FIRE_SECOND) &&
        !has_guns(scene, keys.first, &(bool){false})) {
        keys.meaning = "Launch a missile: first hold your nose on an enemy until it is locked";
    }
    return keys;
}

void hints_frame(Hints *hints, IdSet *known_keys, Ui *ui, const HudView *view, double frame_s)
{
    hints->quiet_s = is_quiet(view, ui->time_s) ? hints->quiet_s + frame_s : 0;
    bool shown = false;
    for (size_t i = 0; i < HINT_COUNT; i++) {
        const Hint *hint = &HINTS[i];
        const char *id = ACTIONS[hint->keys.first].id;
        if (id_set_has(known_keys, id)) {
            continue;
        }
        if (is_in_use(&hint->keys, ui->input) || hints->shown_s[i] >= SHOWN_S) {
            id_set_add(known_keys, id);
            hints->quiet_s = hints->shown_s[i] > 0 ? 0 : hints->quiet_s;
        } else if (!shown && hints->quiet_s >= QUIET_S && hint->fits(view, hint->keys.first)) {
            const KeyHint keys = worded(hint->keys, view->scene, ui->input);
            ui_key_row_settled(ui, vec2(ui->canvas.size.x / 2, ROW_AT), &keys);
            hints->shown_s[i] += frame_s;
            shown = true;
        }
    }
}
