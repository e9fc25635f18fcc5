/* A beginner at the desk, who knows nothing of the lessons. They read the card, and work the keys
 * whose caps it shows as its verbs say; they push the mouse toward the green ring or the lead
 * marker, late and with an unsteady hand. They never dodge, boost unasked or look at the radar. */
#pragma once

#include "client/flight/targeting.h"
#include "client/hud/pointing.h"
#include "tests/client/screens/desk.h"
#include "tests/client/screens/screen_reader.h"

#define PUPIL_FRAME_S 0.05
#define WOBBLE (3 * DEGREE)        /* root mean square, added to wherever they meant to aim */
#define WOBBLE_S 0.5               /* in which it forgets where it was */
#define CORRECTION_S 0.7           /* in which they would take up an error that they have seen */
#define LETTERS_PER_S 15.0         /* about 200 words a minute; their hands are off meanwhile */
#define MOUSE_RATE (0.09 * DEGREE) /* per pixel */
#define SWING (60 * DEGREE)        /* how far off they take a thing that is out of view to be */
#define NEAR_ENOUGH (8 * DEGREE)   /* for them to fire, or to fly at it */
#define FAR_RANGE 200.0            /* m, past which they close in if told to */
#define DRAG_STEP 6.0              /* pixels in a frame */
#define RETRY_S 12.0               /* after which they press again, if the card still asks */

enum {
    REACTION_FRAMES = 8, /* 0.4 s */
};

typedef struct {
    bool has_mark;
    Vec2 at;      /* on the screen */
    Vec2 error;   /* rad from the mouse's ring to the mark */
    double miss;  /* rad from the cross to the mark */
    double range; /* m, as written beside a target */
} Glimpse;

typedef struct {
    Desk desk;
    Random random;
    uint32_t frame;
    Glimpse glimpses[REACTION_FRAMES]; /* a ring, of which they act on the oldest */
    ScreenText seen, understood;       /* the second is a reaction behind */
    char instruction[512];             /* the card's words, up to its keys */
    double reading_s, pressed_s;
    Vec2 wobble, pointer;
    bool held[KEY_COUNT];
} Pupil;

static inline double pupil_time_s(const Pupil *pupil)
{
    return pupil->frame * PUPIL_FRAME_S;
}

static inline Vec2 angle_between(const Camera *camera, Vec2 from, Vec2 to)
{
    const Vec2 span = vec2_sub(to, from);
    return vec2_scale(vec2_direction(span), atan(vec2_length(span) / camera->focal_length));
}

/* The display's marks for the mouse, the nose and the lead are placed as it places them. */
static inline Glimpse glimpse_flight(const FlightScreen *flight, const CanvasShape *beacon)
{
    const Scene *scene = client_scene(flight->connection.client);
    const Camera *camera = &flight->view.camera;
    if (scene == NULL || scene->own_ship == NULL) {
        return (Glimpse){0};
    }
    const Motion *own = &scene->own_ship->centre;
    const SceneCraft *target = scene_enemy(scene, flight->helm.target);
    Glimpse it = {.has_mark = true, .miss = SWING, .range = 400};
    Lead lead;
    if (beacon != NULL && beacon->kind == DRAWN_TRIANGLE) {
        it.error = vec2_scale(vec2(beacon->axis[0], beacon->axis[1]), SWING);
        return it;
    }
    if (beacon != NULL) {
        it.at = vec2(beacon->centre[0], beacon->centre[1]);
    } else if (target == NULL) {
        return (Glimpse){0};
    } else if (targeting_lead(scene, target, 0, &lead) &&
               project_in_view(camera, lead.point, &it.at)) {
        it.range = vec3_distance(lead.point, own->position);
    } else {
        it.error = vec2_scale(screen_bearing(camera, target->centre.position), SWING);
        return it;
    }
    const Vec3 ahead = vec3_scale(VEC3_FORWARD, it.range);
    Vec2 ring = vec2_scale(camera->size, 0.5);
    Vec2 cross;
    camera_project(camera, vec3_add(own->position, quat_rotate(flight->helm.sight, ahead)), &ring);
    it.error = angle_between(camera, ring, it.at);
    if (camera_project(camera, vec3_add(own->position, quat_rotate(own->orientation, ahead)),
                       &cross)) {
        it.miss = vec2_length(angle_between(camera, cross, it.at));
    }
    return it;
}

static inline Glimpse glimpse(Desk desk)
{
    const CanvasShape *beacon = screen_beacon(&desk.shell->ui.canvas);
    if (desk.screens->current == SCREEN_FLIGHT) {
        return glimpse_flight(&desk.screens->flight, beacon);
    }
    return beacon != NULL ? (Glimpse){true, .at = {beacon->centre[0], beacon->centre[1]}}
                          : (Glimpse){0};
}

static inline void pupil_hold(Pupil *pupil, int key, bool down)
{
    const int bare = key & ~WITH_CONTROL;
    if (bare != NO_KEY && pupil->held[bare] != down) {
        pupil->held[bare] = down;
        input_queue(&pupil->desk.shell->input,
                    (InputEvent){down ? INPUT_PRESS : INPUT_RELEASE, bare,
                                 .shortcut = key != bare ? bare : 0});
    }
}

static inline void pupil_let_go(Pupil *pupil)
{
    for (int key = 0; key < KEY_COUNT; key++) {
        pupil_hold(pupil, key, false);
    }
}

static inline void pupil_tap(Pupil *pupil, int key)
{
    pupil_hold(pupil, key, true);
    pupil_hold(pupil, key, false);
}

static inline void pupil_point(Pupil *pupil, Vec2 at)
{
    pupil->pointer = at;
    input_queue(&pupil->desk.shell->input, (InputEvent){INPUT_POINTER, .place = at});
}

/* The wobble w goes to k w + n. For it to settle at a variance of WOBBLE^2 / 2 on each axis, n
 * needs (1 - k^2) of that; and a number between -a and a has a variance of a^2 / 3. */
static inline void pupil_aim(Pupil *pupil, const Glimpse *seen)
{
    const double kept = exp(-PUPIL_FRAME_S / WOBBLE_S);
    const double reach = WOBBLE * sqrt(1.5 * (1 - kept * kept));
    Vec2 jerk = vec2_scale(pupil->wobble, kept - 1);
    jerk.x += random_between(&pupil->random, -reach, reach);
    jerk.y += random_between(&pupil->random, -reach, reach);
    pupil->wobble = vec2_add_scaled(pupil->wobble, jerk, 1);
    const Vec2 turn = vec2_add_scaled(jerk, seen->error, PUPIL_FRAME_S / CORRECTION_S);
    pupil_point(pupil, vec2_add_scaled(pupil->pointer, turn, 1 / MOUSE_RATE));
}

static inline void pupil_obey(Pupil *pupil, const char *card, const Glimpse *seen)
{
    const bool lined_up = seen->has_mark && seen->miss < NEAR_ENOUGH;
    const bool aims = screen_find(card, "Mouse\002Aim") != NULL;
    if (aims) {
        pupil_aim(pupil, seen);
    }
    for (const char *rest = card; screen_key_for(rest, "Hold") != NO_KEY;
         rest = screen_find(rest, "\002Hold") + 1) {
        pupil_hold(pupil, screen_key_for(rest, "Hold"),
                   !aims || (seen->has_mark && seen->miss < SWING / 2));
    }
    pupil_hold(pupil, screen_key_for(card, "Fire"), lined_up);
    pupil_hold(pupil, screen_key_for(card, "Close in"), lined_up && seen->range > FAR_RANGE);
    if (screen_key_for(card, "Turn the view") != NO_KEY) {
        pupil_hold(pupil, screen_key_for(card, "Turn the view"), true);
        pupil_point(pupil, vec2(pupil->pointer.x + DRAG_STEP, pupil->pointer.y));
    }
    if (pupil_time_s(pupil) > pupil->pressed_s + RETRY_S) {
        pupil->pressed_s = pupil_time_s(pupil);
        pupil_tap(pupil, screen_key_for(card, "Press"));
        pupil_tap(pupil, screen_key_for(card, "Press twice"));
        if (screen_key_for(card, "Click") != NO_KEY) {
            pupil_point(pupil, seen->at);
            pupil_tap(pupil, screen_key_for(card, "Click"));
        }
    }
}

/* The card is drawn last. New words on it take time to read. */
static inline const char *pupil_read_card(Pupil *pupil)
{
    const char *card = screen_find(pupil->understood.text, "to skip or leave");
    char instruction[sizeof pupil->instruction] = "";
    if (card != NULL) {
        const char *caps = strchr(card, CAP_OPENS);
        snprintf(instruction, sizeof instruction, "%.*s",
                 (int)(caps != NULL ? (size_t)(caps - card) : strlen(card)), card);
    }
    if (strcmp(instruction, pupil->instruction) != 0) {
        memcpy(pupil->instruction, instruction, sizeof instruction);
        pupil->reading_s = (double)strlen(instruction) / LETTERS_PER_S;
        pupil->pressed_s = -INFINITY;
        pupil_let_go(pupil);
    }
    pupil->reading_s -= PUPIL_FRAME_S;
    return pupil->reading_s > 0 ? NULL : card;
}

/* One frame, with their hands as they are. */
static inline void pupil_watch(Pupil *pupil)
{
    Shell *shell = pupil->desk.shell;
    shell->frame_s = PUPIL_FRAME_S;
    input_begin_frame(&shell->input, !shell->captures_pointer);
    ui_begin(&shell->ui, PIXELS, shell->ui.time_s + PUPIL_FRAME_S);
    ck_assert(screens_frame(pupil->desk.screens, shell, &(Error){""}));
    pupil->glimpses[pupil->frame++ % REACTION_FRAMES] = glimpse(pupil->desk);
    if (pupil->frame % REACTION_FRAMES == 0) {
        pupil->understood = pupil->seen;
        screen_read(&shell->ui.canvas, &pupil->seen);
    }
}

static inline void pupil_work(Pupil *pupil)
{
    pupil_watch(pupil);
    const char *card = pupil_read_card(pupil);
    if (card != NULL) {
        pupil_obey(pupil, card, &pupil->glimpses[pupil->frame % REACTION_FRAMES]);
    }
}

static inline bool pupil_sees(const Pupil *pupil, const char *words)
{
    return screen_find(pupil->seen.text, words) != NULL;
}

static inline Pupil *pupil_sit_down(uint64_t seed)
{
    Pupil *pupil = memory_allocate(1, sizeof *pupil);
    pupil->desk = desk_open();
    pupil->random = (Random){seed};
    snprintf(pupil->desk.shell->preferences.name, NAME_SIZE, "Pilot 12345");
    pupil_point(pupil, vec2(300, 540));
    return pupil;
}

static inline void pupil_leave(Pupil *pupil)
{
    desk_close(pupil->desk);
    free(pupil);
}
