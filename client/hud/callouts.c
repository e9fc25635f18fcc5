#include "client/hud/callouts.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "client/ui/announcements.h"
#include "client/ui/labels.h"

#define LOSS_SHOWN_S 2.0
#define BANNER_SHOWN_S 2.6
#define ADVICE_SHOWN_S 2.2
#define ADVICE_INTERVAL_S 30.0
#define QUICK_KILL_S 6.0
#define FADE_S 0.4
#define UNFOLDING_S 0.18

/* From the middle of the screen. */
#define THEIRS_AT (-68.0)
#define OURS_AT 74.0
#define BANNER_AT (-140.0)

#define WIDEST_BANNER 480.0

enum {
    STOPS_BEFORE_ADVICE = 5
};

/* From 1 down to 0. */
static double opacity(double since_s, double shown_s, double now_s)
{
    return since_s > 0 ? scalar_clamp((since_s + shown_s - now_s) / FADE_S, 0, 1) : 0;
}

void callouts_note_losses(LossCallout *callout, SeatId whose, const LostParts *losses, double now_s)
{
    if (lost_parts_total(losses) == 0) {
        return;
    }
    if (whose != callout->whose || opacity(callout->time_s, LOSS_SHOWN_S, now_s) < 1) {
        *callout = (LossCallout){.whose = whose};
    }
    lost_parts_add(&callout->losses, losses);
    callout->time_s = now_s;
}

void callouts_note_hit(Callouts *callouts, bool stopped, double now_s)
{
    callouts->stopped_in_a_row = stopped ? callouts->stopped_in_a_row + 1 : 0;
    if (callouts->stopped_in_a_row >= STOPS_BEFORE_ADVICE &&
        (callouts->advised_s == 0 || now_s - callouts->advised_s > ADVICE_INTERVAL_S)) {
        callouts->advised_s = now_s;
    }
}

void callouts_note_kill(Callouts *callouts, const char *victim, const char *how, uint32_t streak,
                        double now_s)
{
    static const char *const CAPTIONS[] = {"KILL", "DOUBLE KILL", "TRIPLE KILL", "RAMPAGE"};
    const bool quick = callouts->killed_s > 0 && now_s - callouts->killed_s < QUICK_KILL_S;
    callouts->quick_kills = quick ? callouts->quick_kills + 1 : 0;
    callouts->killed_s = now_s;
    callouts->theirs = (LossCallout){0};
    KillBanner *banner = &callouts->banner;
    *banner = (KillBanner){.time_s = now_s};
    snprintf(banner->caption, sizeof banner->caption, "%s",
             CAPTIONS[callouts->quick_kills < COUNT_OF(CAPTIONS) ? callouts->quick_kills
                                                                 : COUNT_OF(CAPTIONS) - 1]);
    snprintf(banner->name, sizeof banner->name, "%s", victim);
    summary_add(&banner->detail, "%s", how);
    if (streak > 1) {
        summary_add(&banner->detail, "%u in this life", streak);
    }
}

void callouts_note_assist(Callouts *callouts, double now_s)
{
    if (callouts->banner.minor || opacity(callouts->banner.time_s, BANNER_SHOWN_S, now_s) < 1) {
        callouts->banner = (KillBanner){.name = "Kill assist", .minor = true, .time_s = now_s};
    }
}

Summary losses_callout_text(const LostParts *losses, bool own)
{
    const PartRole role = lost_parts_worst(losses);
    assert(role < PART_ROLE_COUNT);
    const uint32_t count = losses->counts[role];
    const uint32_t others = lost_parts_total(losses) - count;
    const char *noun = part_role_noun(role, count);
    char more[48] = "";
    if (others > 0) {
        snprintf(more, sizeof more, " and %u more part%s", others, others > 1 ? "s" : "");
    }
    Summary text = {""};
    if (count == 1) {
        summary_add(&text, own ? "You lost a %s%s" : "You shot off their %s%s", noun, more);
    } else {
        summary_add(&text, own ? "You lost %u %s%s" : "You shot off %u of their %s%s", count, noun,
                    more);
    }
    return text;
}

static Vec2 below_middle(const Ui *ui, double offset)
{
    return vec2(ui->canvas.size.x / 2, ui->canvas.size.y / 2 + offset);
}

/* Parts that only hold others together get quieter words. False if it is not showing. */
static bool draw_losses(Ui *ui, const LossCallout *callout, bool own)
{
    const double share = opacity(callout->time_s, LOSS_SHOWN_S, ui->time_s);
    if (share == 0) {
        return false;
    }
    const bool vital = lost_parts_worst(&callout->losses) < ROLE_ARMOUR;
    const Colour colour = !vital ? COLOUR_TEXT : own ? COLOUR_DANGER : COLOUR_GOOD;
    ui_label(ui, below_middle(ui, own ? OURS_AT : THEIRS_AT),
             (TextStyle){vital ? 17 : 13, colour_faded(colour, share), ALIGN_CENTRE,
                         vital ? WEIGHT_BOLD : WEIGHT_REGULAR, .plate = true},
             "%s", losses_callout_text(&callout->losses, own).text);
    return true;
}

/* A band that opens from the middle, between two rules. */
static void draw_banner(Ui *ui, const KillBanner *banner)
{
    const double share = opacity(banner->time_s, BANNER_SHOWN_S, ui->time_s);
    if (share == 0) {
        return;
    }
    Canvas *canvas = &ui->canvas;
    const double open = scalar_min((ui->time_s - banner->time_s) / UNFOLDING_S, 1);
    const Colour colour = colour_faded(COLOUR_GOOD, share);
    const TextStyle name = {banner->minor ? SIZE_LARGE : SIZE_HEADING,
                            colour_faded(COLOUR_TEXT, share * open), ALIGN_CENTRE,
                            .weight = WEIGHT_BOLD};
    const double width = scalar_clamp(
        text_width(canvas, name, banner->name, strlen(banner->name)) + 80, 220, WIDEST_BANNER);
    const Rect whole =
        ui_settle(ui, rect_around(below_middle(ui, BANNER_AT), width, banner->minor ? 32 : 62));
    const Vec2 at = rect_centre(whole);
    const Rect band = rect_around(at, width * open * (2 - open), whole.height);
    canvas_fill(canvas, band, 2, colour_faded(COLOUR_PANEL, share));
    canvas_fill(canvas, (Rect){band.x, band.y, band.width, 2}, 0, colour);
    canvas_fill(canvas, (Rect){band.x, band.y + band.height - 2, band.width, 2}, 0, colour);
    text_at(canvas, vec2(at.x, at.y - 15),
            (TextStyle){13, colour_faded(colour, open), ALIGN_CENTRE, WEIGHT_BOLD, .tracking = 5},
            "%s", banner->caption);
    text_in(canvas, rect_around(vec2(at.x, at.y + (banner->minor ? 0 : 9)), width - 2 * MARGIN, 0),
            name, "%s", banner->name);
    ui_announce(ui, vec2(at.x, band.y + band.height + 13),
                (TextStyle){13, name.colour, .align = ALIGN_CENTRE}, "%s", banner->detail.text);
}

void callouts_draw(const Callouts *callouts, Ui *ui)
{
    const double advice = opacity(callouts->advised_s, ADVICE_SHOWN_S, ui->time_s);
    if (!draw_losses(ui, &callouts->theirs, false) && advice > 0) {
        ui_label(ui, below_middle(ui, THEIRS_AT),
                 (TextStyle){13, colour_faded(COLOUR_ACCENT, advice), ALIGN_CENTRE, .plate = true},
                 "Their plating is stopping your shots: try another side");
    }
    draw_losses(ui, &callouts->ours, true);
    draw_banner(ui, &callouts->banner);
}
