/* The report's figures for the whole ship, and for its weapons. */
#include <stdio.h>
#include <string.h>

#include "client/screens/builder/report.h"

#define BADGE 14.0
#define NOTE_SIZE 32

typedef enum {
    ROW_COST,
    ROW_PARTS,
    ROW_MASS,
    ROW_HEALTH,
    ROW_PLATING,
    ROW_DELTA_V,
    ROW_BURN_TIME,
    ROW_LIFT,
    ROW_THRUST_LINE,
    FIGURE_ROW_COUNT
} FigureRow;

static const struct {
    const char *name, *meaning;
} FIGURE_ROWS[FIGURE_ROW_COUNT] = {
    [ROW_COST] = {"Cost", "A class is a limit on cost. Loose parts count too."},
    [ROW_PARTS] = {"Parts", "A match also limits the number of parts."},
    [ROW_MASS] = {"Mass", "With full tanks. A lighter ship is quicker on the same thrusters."},
    [ROW_HEALTH] = {"Health", "Of all the attached parts. The ship is lost with its core."},
    [ROW_PLATING] = {"Plating", "What the outside of the ship takes off each hit, on average. "
                                "Armour lends it to the parts that it touches."},
    [ROW_DELTA_V] = {"Delta-v", "The change of speed that full tanks can give, pushing forward. "
                                "Every start and every stop spends some."},
    [ROW_BURN_TIME] = {"Burn time", "How long full tanks last at full forward thrust."},
    [ROW_LIFT] = {"Thrust/weight",
                  "Upward thrust over the ship’s weight on a planet. Above 1 it "
                  "can hover level, and take off. Below 1, it must point its nose up."},
    [ROW_THRUST_LINE] = {"Thrust line", "How far the forward thrusters’ line passes from the "
                                        "centre of mass. The farther, the more thrust is spent on "
                                        "flying straight."},
};

typedef struct {
    Reading readings[FIGURE_ROW_COUNT];
    char notes[FIGURE_ROW_COUNT][NOTE_SIZE]; /* a lesser figure, shown if there is room */
} FigureSheet;

/* To a decimetre, and never "-0.0". */
static double tenths(double metres)
{
    return scalar_round(metres * 10) / 10 + 0.0;
}

static Reading against_limit(uint32_t figure, uint32_t limit, Merit merit)
{
    Reading reading = {.value = figure, .merit = merit, .poor = figure > limit};
    snprintf(reading.unit, sizeof reading.unit, " of %u", limit);
    return reading;
}

static FigureSheet read_figures(const Appraisal *appraisal)
{
    const ShipReport *report = &appraisal->report;
    const ShipRatings *ratings = &appraisal->ratings;
    const Vec3 centre = report->mass.centre;
    const double lift = ratings->thrust_to_weight[PLUS_Y];
    const double off_line =
        vec3_length(vec3_reject(vec3_sub(report->thrust_centre, centre), VEC3_FORWARD));
    FigureSheet sheet = {
        .readings = {
            [ROW_COST] = against_limit(report->cost, appraisal->cost_limit, LESS_IS_BETTER),
            [ROW_PARTS] =
                against_limit(appraisal->part_count, appraisal->part_limit, NEITHER_IS_BETTER),
            [ROW_MASS] = {report->mass.mass / 1e3, 1, LESS_IS_BETTER, .unit = " t"},
            [ROW_HEALTH] = {report->health, 0, .merit = MORE_IS_BETTER},
            [ROW_PLATING] = {report->outer_plating, 1, .merit = MORE_IS_BETTER},
            [ROW_DELTA_V] = {ratings->delta_v / 1e3, 2, MORE_IS_BETTER, .unit = " km/s"},
            [ROW_BURN_TIME] = {report->burn_time_s, 0, MORE_IS_BETTER, .unit = " s"},
            [ROW_LIFT] = {lift, 1, MORE_IS_BETTER, .poor = lift <= 1, .unit = " up"},
            [ROW_THRUST_LINE] = {report->thrust > 0 ? off_line : (double)NAN, 2, LESS_IS_BETTER,
                                 .unit = " m off"},
        }};
    snprintf(sheet.notes[ROW_MASS], NOTE_SIZE, "%.1f t is fuel", report->fuel / 1e3);
    snprintf(sheet.notes[ROW_PLATING], NOTE_SIZE, "core %u", report->core_plating);
    snprintf(sheet.notes[ROW_DELTA_V], NOTE_SIZE, "%.2f boosting", ratings->boost_delta_v / 1e3);
    snprintf(sheet.notes[ROW_BURN_TIME], NOTE_SIZE, "%.0f s boosting", ratings->boost_time_s);
    snprintf(sheet.notes[ROW_LIFT], NOTE_SIZE, "%.1f forward", ratings->thrust_to_weight[MINUS_Z]);
    return sheet;
}

/* Draws the name, and takes it out of the row. */
static void draw_name(Canvas *canvas, Rect *row, const char *name)
{
    const double width = text_at(canvas, vec2(row->x, rect_centre(*row).y),
                                 (TextStyle){13, .colour = COLOUR_MUTED}, "%s", name);
    rect_cut_left(row, width, GAP);
}

void report_draw_figures(const BuilderScreen *builder, Ui *ui, Rect *area)
{
    Canvas *canvas = &ui->canvas;
    const FigureSheet now = read_figures(&builder->appraisal);
    const FigureSheet before = read_figures(report_baseline(builder));
    const TextStyle note = {11, .colour = colour_faded(COLOUR_MUTED, 0.75)};
    for (FigureRow i = 0; i < FIGURE_ROW_COUNT; i++) {
        Rect row = rect_cut_top(area, REPORT_ROW, 0);
        report_explain(ui, row, FIGURE_ROWS[i].meaning);
        draw_name(canvas, &row, FIGURE_ROWS[i].name);
        row.width -= report_draw_reading(canvas, row, &now.readings[i], before.readings[i].value);
        if (text_width(canvas, note, now.notes[i], strlen(now.notes[i])) + 4 < row.width) {
            text_in(canvas, row, note, "%s", now.notes[i]);
        }
    }
    const Vec3 centre = builder->appraisal.report.mass.centre;
    Rect row = rect_cut_top(area, REPORT_ROW, REPORT_SECTION_GAP);
    draw_name(canvas, &row, "Centre of mass");
    text_in(canvas, row, (TextStyle){13, COLOUR_TEXT, ALIGN_RIGHT, .weight = WEIGHT_BOLD},
            "%.1f, %.1f, %.1f m", tenths(centre.x), tenths(centre.y), tenths(centre.z));
}

static void explain_firepower(Ui *ui, Rect row, const char *weapons, const Firepower *firepower)
{
    char guns[128] = "";
    char missiles[64] = "";
    if (firepower->volley > 0) {
        snprintf(guns, sizeof guns,
                 " A volley does %u. That is %.0f a second to bare parts, and %.0f through full "
                 "plating.",
                 firepower->volley, firepower->damage_per_s, firepower->plated_damage_per_s);
    }
    if (firepower->missile_damage > 0) {
        snprintf(missiles, sizeof missiles, " The missiles do %u in all.",
                 firepower->missile_damage);
    }
    char meaning[2 * TALLY_TEXT_SIZE];
    snprintf(meaning, sizeof meaning, "This trigger fires %s.%s%s", weapons, guns, missiles);
    report_explain(ui, row, meaning);
}

/* Its damage in a second; or, if it has only launchers, in all their missiles. */
static void draw_fire_group(const BuilderScreen *builder, Ui *ui, Rect row, int group)
{
    const Firepower *now = &builder->appraisal.ratings.firepower[group];
    const Firepower *before = &report_baseline(builder)->ratings.firepower[group];
    char weapons[TALLY_TEXT_SIZE];
    tally_words(builder->appraisal.report.fire_groups[group], &STANDARD_CATALOGUE, weapons);
    explain_firepower(ui, row, weapons, now);

    const Firepower *telling = now->volley + now->missile_damage > 0 ? now : before;
    const bool by_missiles = telling->volley == 0 && telling->missile_damage > 0;
    const Reading reading =
        by_missiles ? (Reading){now->missile_damage, 0, MORE_IS_BETTER, .unit = " in all"}
                    : (Reading){now->damage_per_s, 0, MORE_IS_BETTER, .unit = "/s"};
    row.width -=
        GAP + report_draw_reading(&ui->canvas, row, &reading,
                                  by_missiles ? before->missile_damage : before->damage_per_s);
    builder_draw_fire_badge(&ui->canvas, rect_centre(rect_cut_left(&row, BADGE, GAP)), BADGE,
                            (unsigned)group + 1);
    text_in(&ui->canvas, row, (TextStyle){13, .colour = COLOUR_TEXT}, "%s", weapons);
}

static void draw_count(Canvas *canvas, Rect row, const char *name, uint32_t count, uint32_t before)
{
    draw_name(canvas, &row, name);
    report_draw_reading(canvas, row, &(Reading){count, 0, .merit = MORE_IS_BETTER}, before);
}

void report_draw_weapons(BuilderScreen *builder, Ui *ui, Rect *area)
{
    const ShipReport *now = &builder->appraisal.report;
    const ShipReport *before = &report_baseline(builder)->report;
    builder->hovers_fire_groups =
        ui_hovers(ui, (Rect){area->x, area->y, area->width, (1 + FIRE_GROUP_COUNT) * REPORT_ROW});
    report_draw_heading(ui, area, "FIREPOWER", "damage");
    for (int group = 0; group < FIRE_GROUP_COUNT; group++) {
        draw_fire_group(builder, ui, rect_cut_top(area, REPORT_ROW, 0), group);
    }
    if (now->missiles + now->point_defences + before->missiles + before->point_defences > 0) {
        Rect row = rect_cut_top(area, REPORT_ROW, 0);
        draw_count(&ui->canvas, rect_cut_left(&row, row.width * 0.42, MARGIN), "Missiles",
                   now->missiles, before->missiles);
        draw_count(&ui->canvas, row, "Point defence", now->point_defences, before->point_defences);
    }
    rect_cut_top(area, REPORT_SECTION_GAP, 0);
}
