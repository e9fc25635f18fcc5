#include "client/hud/death_report.h"

#include "client/hud/pointing.h"
#include "client/hud/wording.h"

#define REPORT_TOP 140.0
#define REPORT_WIDTH 296.0
#define PADDING 12.0
#define HEADING_HEIGHT 22.0
#define ROW_HEIGHT 39.0
#define TIME_WIDTH 52.0

enum {
    ROLES_NAMED = 2 /* in one row; the rest are only counted */
};

Summary failure_text(const Failure *failure)
{
    static const char *const LACKS[DISABLEMENT_COUNT] = {
        [DISABLED_STEERING] = "steering", [DISABLED_WEAPONS] = "weapons", [DISABLED_FUEL] = "fuel"};
    Summary text = {""};
    if (failure->disablement != NOT_DISABLED) {
        summary_add(&text, "Disabled: no %s", LACKS[failure->disablement]);
        return text;
    }
    uint32_t unnamed = lost_parts_total(&failure->losses);
    for (uint32_t role = 0, named = 0; role < PART_ROLE_COUNT && named < ROLES_NAMED; role++) {
        const uint32_t count = failure->losses.counts[role];
        const char *noun = part_role_noun((PartRole)role, count);
        if (count == 1) {
            summary_add(&text, "%s", word_capitalised(noun).text);
        } else if (count > 1) {
            summary_add(&text, "%u %s", count, noun);
        }
        named += count > 0;
        unnamed -= count;
    }
    if (unnamed > 0) {
        summary_add(&text, "+%u", unnamed);
    }
    return text;
}

Summary harm_text(const Harm *harm)
{
    Summary text = {""};
    if (harm->kind == HARM_COLLISION) {
        summary_add(&text, "Collision at %.0f m/s", harm->speed);
    } else if (harm->kind == HARM_SHOT) {
        const char *weapon = harm->weapon == PART_ROLE_COUNT ? "shot"
                             : harm->weapon == ROLE_LAUNCHER ? "missile"
                                                             : part_role_noun(harm->weapon, 1);
        summary_add(&text, "%s%s %s", harm->name, harm->name[0] != '\0' ? "’s" : "A", weapon);
        if (harm->range > 0) {
            summary_add(&text, "%s", range_text(harm->range).text);
        }
    }
    return text;
}

static void draw_failure(Canvas *canvas, Rect row, const Failure *failure, double died_s,
                         double opacity)
{
    const bool fatal =
        failure->losses.counts[ROLE_CORE] > 0 || failure->disablement != NOT_DISABLED;
    const TextStyle quiet = {SIZE_CAPTION, .colour = colour_faded(COLOUR_MUTED, opacity)};
    const double before_s = died_s - failure->time_s;
    Rect line = rect_cut_top(&row, 18, 0);
    text_in(canvas, rect_cut_left(&line, TIME_WIDTH, 0), quiet, "%s%.*f s",
            before_s >= 0.05 ? "−" : "", before_s < 10, scalar_max(before_s, 0));
    text_in(canvas, line,
            (TextStyle){SIZE_BODY, colour_faded(fatal ? COLOUR_DANGER : COLOUR_TEXT, opacity),
                        .weight = WEIGHT_BOLD},
            "%s", failure_text(failure).text);
    text_in(canvas, (Rect){line.x, row.y, line.width, 15}, quiet, "%s",
            harm_text(&failure->harm).text);
}

/* The top of the instruments at the left, or else the foot of the screen. */
static double lowest_edge(const Ui *ui)
{
    double edge = ui->canvas.size.y - MARGIN;
    for (const Rect *panel = ui->panels.rects; panel < ui->panels.rects + ui->panels.count;
         panel++) {
        if (panel->x == MARGIN && panel->y > REPORT_TOP) {
            edge = scalar_min(edge, panel->y - GAP);
        }
    }
    return edge;
}

void hud_draw_death_report(Ui *ui, const DamageLog *log, double died_s, double opacity)
{
    const double frame = 2 * PADDING + HEADING_HEIGHT;
    const uint32_t rows =
        (uint32_t)scalar_clamp((lowest_edge(ui) - REPORT_TOP - frame) / ROW_HEIGHT, 0, log->count);
    if (rows == 0 || opacity <= 0) {
        return;
    }
    const Rect panel = {MARGIN, REPORT_TOP, REPORT_WIDTH, frame + rows * ROW_HEIGHT};
    canvas_fill(&ui->canvas, panel, CORNER, colour_faded(COLOUR_PANEL, opacity));
    footprints_add(&ui->panels, panel);
    Rect inside = rect_inset(panel, PADDING);
    text_in(
        &ui->canvas, rect_cut_top(&inside, HEADING_HEIGHT - GAP, GAP),
        (TextStyle){11, colour_faded(COLOUR_MUTED, opacity), .weight = WEIGHT_BOLD, .tracking = 1},
        "HOW YOUR LAST SHIP CAME APART");
    for (uint32_t i = log->count - rows; i < log->count; i++) {
        draw_failure(&ui->canvas, rect_cut_top(&inside, ROW_HEIGHT, 0), &log->failures[i], died_s,
                     opacity);
    }
}
