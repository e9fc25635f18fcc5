/* What befell the own ship in one life: which parts it lost, in what order, and to what. */
#pragma once

#include "client/core/client.h"
#include "client/flight/losses.h"

typedef enum {
    HARM_UNKNOWN,
    HARM_SHOT,
    HARM_COLLISION,
} HarmKind;

/* One blow. Zeroed is unknown. */
typedef struct {
    HarmKind kind;
    double time_s;
    double speed; /* m/s, of a collision */

    /* Of a shot. */
    SeatId attacker;
    char name[NAME_SIZE]; /* kept, since they may leave; empty if unknown */
    PartRole weapon;      /* PART_ROLE_COUNT if unknown */
    double range;         /* m from their ship as it struck; 0 if that was not there */
} Harm;

/* Parts that went together, or else the moment at which the ship was disabled. */
typedef struct {
    double time_s;
    LostParts losses;
    Disablement disablement;
    Harm harm;
} Failure;

enum {
    MOST_FAILURES = 7 /* then the two oldest become one */
};

/* Zeroed is a new life. Times are the match's, from any origin. */
typedef struct {
    Failure failures[MOST_FAILURES]; /* oldest first */
    uint32_t count;
    Harm last_harm;
    Harm last_shot;
    bool disabled;
} DamageLog;

/* Of an event whose victim is the own ship. */
void damage_log_take_event(DamageLog *log, const ClientEvent *event, const Scene *scene,
                           Roster roster, double now_s);

void damage_log_note_losses(DamageLog *log, const LostParts *losses, double now_s);
void damage_log_note_state(DamageLog *log, Disablement disablement, double now_s);

/* When the fate of the ship was sealed: if it died disabled, at the last loss before that; else
 * now. */
double damage_log_climax(const DamageLog *log, DeathCause cause, double now_s);
