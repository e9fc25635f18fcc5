/* How a round stands or how it ended, as an operator sees it. */
#pragma once

#include "server/core/player_report.h"
#include "shared/game/bot.h"
#include "shared/game/rules.h"

typedef struct {
    RoundRules rules;
    Round round;
    double seconds;         /* of fighting, so without the warm-up and the results */
    char winner[NAME_SIZE]; /* the pilot's name as it was at the end; empty if round.winner is none
                             */
    BotSkill bot_skill;
} RoundReport;

/* Called as a round ends that a person flew in. The list has everyone with a seat, and the people
 * who left one during the fight. Neither outlasts the call. */
typedef void RoundListener(void *context, const RoundReport *report, const PlayerList *players);

/* Whether the step that made `is` of `was` began that phase. */
static inline bool round_has_entered(const Round *is, const Round *was, RoundPhase phase)
{
    return is->phase == phase && (was->phase != phase || was->number != is->number);
}
