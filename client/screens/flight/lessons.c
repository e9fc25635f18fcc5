#include "client/screens/flight/lessons.h"

#include "client/flight/armament.h"
#include "client/ui/key_hints.h"

#define SHORTEST_S 3.0
#define LONGEST_S 12.0
#define ENOUGH_PRACTICE_S 0.4
#define ROW_AT 0.118 /* of the screen's height: between the clock and the arrows to enemies */

static const KeyHint LESSONS[] = {
    {"Aim: your ship turns to follow", .gesture = "Mouse"},
    {"Thrust. Let go, and the ship stops itself", ACTION_MOVE_FORWARD, 6, NULL},
    {"Fire when the cross is on the red diamond", ACTION_FIRE, 1, NULL},
    {"Fire the second group when the cross is on the red square", ACTION_FIRE_SECOND, 1, NULL},
    {"Hold to boost. It burns fuel fast", ACTION_BOOST, 1, NULL},
    {"Pick another target", ACTION_TARGET, 1, NULL},
    {"Roll", ACTION_ROLL_LEFT, 2, NULL},
    {"Orbit the planet, and coast for no fuel", ACTION_HOLD_ORBIT, 1, NULL},
    {"Land, to refuel and repair", ACTION_LAND, 1, NULL},
    {"All the keys", ACTION_HELP, 1, NULL},
};

void lessons_suit(Lessons *lessons, const Scene *scene)
{
    for (; lessons->current < COUNT_OF(LESSONS);
         *lessons = (Lessons){.current = lessons->current + 1}) {
        const Action action = LESSONS[lessons->current].first;
        bool applies = action != ACTION_BOOST || scene->rules->boost.thrust > 1;
        if (action == ACTION_FIRE || action == ACTION_FIRE_SECOND) {
            FireGroup list;
            fire_group_list(scene->own_ship->airframe, action == ACTION_FIRE_SECOND, &list);
            lessons->of_missiles = fire_group_main_guns(&list) == NULL;
            applies = !scene->mode->timed && list.count > 0 &&
                      (!lessons->of_missiles || scene->combat.missiles > 0);
        }
        if (applies) {
            return;
        }
    }
}

static bool is_practising(const KeyHint *lesson, const Input *input)
{
    bool practising = lesson->count == 0 &&
                      (vec2_length(input->motion) > 0 || input_axis(input, ACTION_YAW_LEFT) != 0);
    for (unsigned i = 0; i < lesson->count; i++) {
        practising |= input_held(input, lesson->first + i);
    }
    return practising;
}

bool lessons_frame(Lessons *lessons, Ui *ui, double frame_s)
{
    if (lessons->current == COUNT_OF(LESSONS)) {
        return false;
    }
    const KeyHint launch = {
        "Launch a missile: first hold your nose on an enemy until the lock is green",
        LESSONS[lessons->current].first, 1, NULL};
    const KeyHint *lesson = lessons->of_missiles ? &launch : &LESSONS[lessons->current];
    const KeyHint with_a_stick = {"Turn", ACTION_PITCH_UP, 4, NULL};
    ui_key_row(ui, vec2(ui->canvas.size.x / 2, ui->canvas.size.y * ROW_AT),
               lesson->count == 0 && ui->input->on_controller ? &with_a_stick : lesson, 1);
    lessons->shown_s += frame_s;
    if (is_practising(lesson, ui->input)) {
        lessons->practised_s += lesson->count == 1 ? ENOUGH_PRACTICE_S : frame_s;
    }
    if (lessons->shown_s > (lessons->practised_s >= ENOUGH_PRACTICE_S ? SHORTEST_S : LONGEST_S)) {
        *lessons = (Lessons){.current = lessons->current + 1};
    }
    return true;
}
