/* Words round the crosshair for what a pilot has just done or suffered: a line for the parts that
 * they have shot off, a line for those that they have lost, and a banner for a kill. Each line adds
 * up while it shows, so a hail of losses is still one line. */
#pragma once

#include "client/flight/losses.h"
#include "client/hud/round.h"

typedef struct {
    LostParts losses;
    SeatId whose;
    double time_s; /* of the latest; 0 for never */
} LossCallout;

typedef struct {
    char caption[32];
    char name[NAME_SIZE];
    Summary detail;
    bool minor; /* an assist */
    double time_s;
} KillBanner;

/* Zeroed is empty. Times are the interface's. */
typedef struct {
    LossCallout theirs, ours;
    KillBanner banner;
    uint32_t quick_kills; /* each hard on the last */
    double killed_s;
    uint32_t stopped_in_a_row;
    double advised_s;
} Callouts;

void callouts_note_losses(LossCallout *callout, SeatId whose, const LostParts *losses,
                          double now_s);

/* Of the pilot's shot on an enemy who is not shielded. */
void callouts_note_hit(Callouts *callouts, bool stopped, double now_s);

/* The streak counts this kill. `how` is a few words, such as "Disabled". */
void callouts_note_kill(Callouts *callouts, const char *victim, const char *how, uint32_t streak,
                        double now_s);
void callouts_note_assist(Callouts *callouts, double now_s);

/* "You shot off their gun", "You lost 2 thrusters and 3 more parts". There must be some. */
Summary losses_callout_text(const LostParts *losses, bool own);

void callouts_draw(const Callouts *callouts, Ui *ui);
