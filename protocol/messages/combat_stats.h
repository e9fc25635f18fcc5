/* How one pilot has fought in a round, as the server counts it, and the honours that can earn. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The numbers are on the wire: add at the end. */
typedef enum {
    HONOUR_HEAVY_HITTER, /* the most damage */
    HONOUR_SHARPSHOOTER, /* the best accuracy */
    HONOUR_ACE,          /* the longest streak */
    HONOUR_WINGMAN,      /* the most assists */
    HONOUR_SHIP_BREAKER, /* the most parts */
    HONOUR_LONG_SHOT,    /* the longest hit */
    HONOUR_COUNT
} Honour;

/* As in JSON: "heavy_hitter". */
extern const char *const HONOUR_NAMES[HONOUR_COUNT];

enum {
    LEAST_SHOTS_RATED = 20 /* with fewer, accuracy is luck, and earns no honour or record */
};

/* Only shots count, and only between enemies' ships. */
typedef struct {
    uint32_t damage;       /* health taken off them */
    uint32_t damage_taken; /* from them */
    uint32_t shots;        /* from guns and launchers, but not from point defence */
    uint32_t hits;         /* of those shots */
    uint32_t parts;        /* destroyed, by ramming too */
    uint32_t streak;       /* the most kills in one life */
    uint32_t longest_hit;  /* m from the ship, by a fixed gun */
    bool final;            /* the round is over */
    uint32_t honours;      /* a bit per Honour, once it is */
} CombatStats;

static inline bool combat_stats_are_blank(const CombatStats *stats)
{
    return !stats->final && (stats->damage | stats->damage_taken | stats->shots | stats->hits |
                             stats->parts | stats->streak) == 0;
}

/* From 0 to 1; 0 with no shots. */
double combat_stats_accuracy(const CombatStats *stats);

/* Of one pilot's two stays in a round. */
CombatStats combat_stats_join(CombatStats a, CombatStats b);

static inline bool combat_stats_has_honour(const CombatStats *stats, Honour honour)
{
    return (stats->honours >> honour & 1) != 0;
}

/* The figure that an honour is for, with accuracy in percent; 0 if it is too little to earn it. */
double honour_figure(Honour honour, const CombatStats *stats, uint32_t assists);
