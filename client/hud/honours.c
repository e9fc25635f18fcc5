#include "client/hud/honours.h"

static const struct {
    const char *title, *unit, *unit_of_one;
} HONOURS[HONOUR_COUNT] = {
    [HONOUR_HEAVY_HITTER] = {"HEAVY HITTER", " damage", " damage"},
    [HONOUR_SHARPSHOOTER] = {"SHARPSHOOTER", "% of shots hit", "% of shots hit"},
    [HONOUR_ACE] = {"ACE", " kills in one life", " kill in one life"},
    [HONOUR_WINGMAN] = {"WINGMAN", " assists", " assist"},
    [HONOUR_SHIP_BREAKER] = {"SHIP BREAKER", " parts shot off", " part shot off"},
    [HONOUR_LONG_SHOT] = {"LONG SHOT", " m", " m"},
};

static SeatId holder_of(Roster roster, Honour honour)
{
    for (SeatId seat = 0; seat < roster.seat_count; seat++) {
        if (roster.seats[seat].present &&
            combat_stats_has_honour(&roster.seats[seat].stats, honour)) {
            return seat;
        }
    }
    return NO_SEAT;
}

uint32_t roster_honour_count(Roster roster)
{
    uint32_t count = 0;
    for (Honour honour = 0; honour < HONOUR_COUNT; honour++) {
        count += holder_of(roster, honour) != NO_SEAT;
    }
    return count;
}

static void draw_card(Canvas *canvas, Rect card, Honour honour, const RosterEntry *holder, bool own)
{
    const double figure = scalar_round(honour_figure(honour, &holder->stats, holder->assists));
    canvas_fill(canvas, card, 4,
                colour_faded(own ? COLOUR_ACCENT : COLOUR_TEXT, own ? 0.18 : 0.06));
    Rect inside = rect_inset(card, 5);
    text_in(canvas, rect_cut_top(&inside, 16, 0),
            (TextStyle){11, COLOUR_WARNING, ALIGN_CENTRE, WEIGHT_BOLD, .tracking = 1}, "%s",
            HONOURS[honour].title);
    text_in(canvas, rect_cut_top(&inside, 20, 0),
            (TextStyle){SIZE_BODY, COLOUR_TEXT, ALIGN_CENTRE, .weight = WEIGHT_BOLD}, "%s",
            holder->name);
    text_in(canvas, inside, (TextStyle){SIZE_CAPTION, COLOUR_MUTED, .align = ALIGN_CENTRE},
            "%.0f%s", figure, figure == 1 ? HONOURS[honour].unit_of_one : HONOURS[honour].unit);
}

void hud_draw_honours(Ui *ui, Rect row, Roster roster, SeatId own)
{
    const double width = (row.width + GAP) / scalar_max(roster_honour_count(roster), 1) - GAP;
    for (Honour honour = 0; honour < HONOUR_COUNT; honour++) {
        const SeatId seat = holder_of(roster, honour);
        if (seat != NO_SEAT) {
            draw_card(&ui->canvas, rect_cut_left(&row, width, GAP), honour, &roster.seats[seat],
                      seat == own);
        }
    }
}
