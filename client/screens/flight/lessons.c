#include "client/screens/flight/lessons.h"

#include "client/ui/key_hints.h"

#define SHORTEST_S 3.0
#define LONGEST_S 12.0
#define ENOUGH_PRACTICE_S 0.4
#define ROW_AT 0.118 /* of the screen's height: between the clock and the arrows to enemies */

static const KeyHint LESSONS[] = {
    {"Aim: your ship turns to follow", .gesture = "Mouse"},
    {"Thrust. Let go, and the ship stops itself", ACTION_MOVE_FORWARD, 6, NULL},
    {"Fire when the cross is on the red diamond", ACTION_FIRE, 1, NULL},
    {"Pick another target", ACTION_TARGET, 1, NULL},
    {"Roll", ACTION_ROLL_LEFT, 2, NULL},
    {"All the keys. Land gently on a planet to refuel and repair", ACTION_HELP, 1, NULL},
};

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
    const KeyHint *lesson = &LESSONS[lessons->current];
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
