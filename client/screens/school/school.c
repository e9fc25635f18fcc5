#include "client/screens/school/school.h"

#include "client/screens/school/beacon.h"
#include "client/screens/school/card.h"

#define UNDER_THE_NEWS 30.0 /* of the builder, which says what became of the ship that was open */

static const char *const MISHAPS[MISHAP_COUNT] = {
    [MISHAP_WRECKED] = "That ship is lost",
    [MISHAP_DISABLED] = "That ship is disabled",
    [MISHAP_NO_FUEL] = "You are out of fuel",
    [MISHAP_STRAYED] = "You have flown a long way off",
};

static void note_keys(IdSet *known_keys, const Prompt *prompt)
{
    for (size_t i = 0; i < PROMPT_KEYS && prompt->keys[i].meaning != NULL; i++) {
        id_set_add(known_keys, ACTIONS[prompt->keys[i].first].id);
    }
}

bool school_take_ruling(School *school, Shell *shell, Ruling ruling)
{
    const bool fights = school->lesson == LESSON_FIRST_FIGHT;
    if (ruling == RULING_STEP_DONE) {
        note_keys(&shell->preferences.known_keys, &instructor_step(&school->instructor)->prompt);
        audio_play(&shell->audio, SOUND_GATE, VEC3_ZERO, 1);
    } else if (ruling == RULING_PASSED) {
        id_set_add(&shell->preferences.passed_lessons, LESSONS[school->lesson].id);
        shell->preferences.knows_of_school |= fights;
        audio_play(&shell->audio, fights ? SOUND_TRIUMPH : SOUND_LESSON, VEC3_ZERO, 1);
        school_open_recess(school, fights ? RECESS_WON : RECESS_PASSED);
    } else if (ruling == RULING_MISHAP && fights) {
        school_open_recess(school, RECESS_LOST);
    }
    return ruling == RULING_MISHAP && !fights;
}

/* The first ship's steps in the builder come before those in flight. */
static Card card_at(const School *school, uint32_t step, const Prompt *prompt)
{
    const uint32_t building = school->lesson == LESSON_FIRST_SHIP ? BUILDING_STEP_COUNT : 0;
    return (Card){school->lesson, step, building + LESSONS[school->lesson].step_count,
                  .prompt = *prompt, .colour = COLOUR_TEXT};
}

/* A key that is pressed by mistake can make a step impossible, and a beginner would not know why.
 */
static KeyHint remark_on(const School *school, const Helm *helm)
{
    if (!helm->assist && school->lesson != LESSON_ASSIST_OFF) {
        return (KeyHint){"The flight assist is off. Turn it on again", ACTION_ASSIST, 1, NULL};
    }
    if (helm->hold == HOLD_ORBIT && !helm->rescued && school->lesson != LESSON_ORBITING &&
        school->lesson != LESSON_LANDING) {
        return (KeyHint){"You are going into orbit. Stop that", ACTION_HOLD_ORBIT, 1, NULL};
    }
    if (helm->hold != HOLD_ORBIT && school->lesson == LESSON_ORBITING &&
        school->instructor.step > 0) {
        return (KeyHint){"You have stopped orbiting. Start again", ACTION_HOLD_ORBIT, 1, NULL};
    }
    if (helm->hold != HOLD_LANDING && instructor_step(&school->instructor)->goal == goal_rest) {
        return (KeyHint){"Stay on the ground. If you have left it, land again", ACTION_LAND, 1,
                         NULL};
    }
    return (KeyHint){.meaning = NULL};
}

/* A second press of the key would undo the first, so it is not asked for while the assist works. */
static bool assist_is_at_it(const Step *step, const Helm *helm)
{
    const Action key = step->prompt.keys[0].first;
    return (key == ACTION_LAND && helm->hold == HOLD_LANDING) ||
           (key == ACTION_HOLD_ORBIT && helm->hold == HOLD_ORBIT);
}

void school_draw_in_flight(School *school, Shell *shell, const Camera *camera, const Helm *helm)
{
    const Instructor *instructor = &school->instructor;
    const Step *step = instructor_step(instructor);
    Card card = card_at(school, instructor->step, &step->prompt);
    card.step += card.step_count - instructor->lesson->step_count;
    card.share = instructor->share;
    if (instructor->mishap != MISHAP_NONE) {
        card.prompt = (Prompt){MISHAPS[instructor->mishap],
                               .text = school->lesson == LESSON_FIRST_FIGHT
                                           ? ""
                                           : "No harm done. Here comes a fresh one."};
        card.colour = COLOUR_WARNING;
    } else if (instructor->done) {
        card.colour = COLOUR_GOOD;
        card.ticked = true;
    } else {
        card.remark = remark_on(school, helm);
        if (assist_is_at_it(step, helm)) {
            card.prompt.keys[0] =
                (KeyHint){.meaning = "The assist is flying. Sit back, or look round"};
        }
        if (step->beacon != BEACON_NONE && instructor->begun) {
            beacon_show(shell, camera, instructor->view.beacon);
        }
    }
    school->card = card_draw(&shell->ui, vec2(shell->ui.canvas.size.x / 2, GAP), &card);
}

void school_draw_in_builder(School *school, Shell *shell, const Camera *camera,
                            const BuildingAdvice *advice, Rect view)
{
    Ui *ui = &shell->ui;
    Vec2 at;
    if (advice->has_spot && camera_project(camera, advice->spot, &at)) {
        beacon_draw_spot(ui, at);
    }
    Card card = card_at(school, advice->step, &advice->prompt);
    card.colour = advice->fault != NULL ? COLOUR_WARNING : COLOUR_TEXT;
    if (ui->time_s < school->too_soon_s) {
        card.remark.meaning = "It cannot fly yet. Do this first";
    }
    school->card = card_draw(ui, vec2(rect_centre(view).x, view.y + UNDER_THE_NEWS), &card);
}
