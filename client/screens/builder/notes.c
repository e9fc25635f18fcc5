/* What the palette says of a part, a paint or a group. */
#include <ctype.h>
#include <stdio.h>

#include "client/screens/builder/tools.h"
#include "shared/physics/motion.h"

#define ROW 18.0
#define PLAIN ((TextStyle){SIZE_CAPTION, .colour = COLOUR_TEXT})

enum {
    JOB_SIZE = 160
};

static void describe_weapon(const PartFigures *figures, char job[JOB_SIZE])
{
    const double rate = (double)TICKS_PER_SECOND / figures->reload_ticks;
    if (part_weapon(figures) == WEAPON_LAUNCHER) {
        snprintf(job, JOB_SIZE,
                 "Holds %u homing missiles, which need a lock. Each does %u damage, in a blast of "
                 "%.0f m.",
                 figures->missiles, figures->shot_damage, figures->blast_radius);
    } else if (part_weapon(figures) == WEAPON_POINT_DEFENCE) {
        snprintf(
            job, JOB_SIZE,
            "Fires by itself at missiles within %.0f m, on the side of the ship that it faces.",
            figures->tracking_range);
    } else if (figures->pierce_depth > 0) {
        snprintf(
            job, JOB_SIZE,
            "Damage %u, a shot every %.1f s at %.0f m/s. It pierces: what a part does not stop "
            "goes on, up to %.0f m.",
            figures->shot_damage, 1 / rate, figures->shot_speed, figures->pierce_depth);
    } else {
        snprintf(job, JOB_SIZE, "Damage %u less the plating, %.1f shots a second at %.0f m/s.",
                 figures->shot_damage, rate, figures->shot_speed);
    }
}

static void describe_job(const Catalogue *catalogue, PartType type, char job[JOB_SIZE])
{
    const PartFigures *figures = &catalogue->parts[type];
    if (figures->shot_speed > 0) {
        describe_weapon(figures, job);
    } else if (figures->thrust > 0) {
        snprintf(job, JOB_SIZE, "Pushes with %.0f kN%s.", figures->thrust / 1e3,
                 catalogue->clear_exhausts ? ", if no part is anywhere in line with its nozzle"
                                           : "");
    } else if (figures->fuel > 0) {
        snprintf(job, JOB_SIZE, "Holds %.0f kg of fuel.", figures->fuel);
    } else if (figures->cover > 0) {
        snprintf(job, JOB_SIZE,
                 "Its plating takes %u off each hit. It lends %u to each part that it touches, up "
                 "to %u in all.",
                 figures->plating, figures->cover, catalogue->most_plating);
    } else {
        snprintf(job, JOB_SIZE, "%s",
                 figures->joining_faces != ALL_FACES ? "Joins by its flat sides."
                 : type == PART_CORE ? "A ship has one, and is lost with it. Placing it moves it."
                                     : "Holds the ship together.");
    }
}

void builder_note_part(Ui *ui, Rect rect, const Catalogue *catalogue, PartType type)
{
    Canvas *canvas = &ui->canvas;
    const PartFigures *figures = &catalogue->parts[type];
    char title[PART_NAME_SIZE];
    part_words(figures, title);
    text_in(canvas, rect_cut_top(&rect, ROW, 0),
            (TextStyle){15, COLOUR_TEXT, .weight = WEIGHT_BOLD}, "%c%s", toupper(title[0]),
            title + 1);
    text_in(canvas, rect_cut_top(&rect, ROW, 2), (TextStyle){SIZE_CAPTION, .colour = COLOUR_MUTED},
            "%.0f kg  ·  health %u  ·  cost %u", figures->dry_mass, figures->health, figures->cost);
    char job[JOB_SIZE];
    describe_job(catalogue, type, job);
    text_paragraph(canvas, rect, PLAIN, job);
}

void builder_note_paint(Ui *ui, Rect rect, Paint paint)
{
    char note[JOB_SIZE];
    snprintf(note, sizeof note, "Paint parts, and new ones, %s.",
             paint == PAINT_TEAM ? "in your team’s colour" : PAINT_NAMES[paint]);
    text_paragraph(&ui->canvas, rect, PLAIN, note);
}

void builder_note_group(Ui *ui, Rect rect, unsigned group)
{
    char note[JOB_SIZE];
    snprintf(note, sizeof note,
             group == 0 ? "Click a thruster to take it out of its group."
                        : "Click thrusters for key %u to fire in flight.",
             group);
    rect_cut_top(&rect, text_paragraph(&ui->canvas, rect, PLAIN, note), GAP);
    if (group == 0) {
        text_paragraph(
            &ui->canvas, rect, PLAIN,
            "Click a weapon to put it in its usual fire group: 2 for a launcher, else 1.");
    } else if (group <= FIRE_GROUP_COUNT) {
        char trigger[KEY_NAME_SIZE];
        key_name(input_hinted_key(ui->input, group == 1 ? ACTION_FIRE : ACTION_FIRE_SECOND),
                 trigger);
        snprintf(note, sizeof note, "Click weapons for fire group %u, whose trigger is %s.", group,
                 trigger);
        text_paragraph(&ui->canvas, rect, PLAIN, note);
    }
}
