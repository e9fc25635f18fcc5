#include "server/core/shutdown.h"

#include <stdio.h>

#include "server/core/announcer.h"
#include "shared/game/referee.h"

static const uint32_t REMINDERS_S[] = {3600, 1800, 900, 600, 300, 120, 60, 30, 10};

enum {
    ROUND_REMINDER_TICKS = 120 * TICKS_PER_SECOND
};

static uint64_t ticks_left(const Shutdown *shutdown)
{
    const uint64_t now = connections_tick(shutdown->roster->connections);
    return shutdown->plan.kind == SHUTDOWN_TIMED && shutdown->end_tick > now
               ? shutdown->end_tick - now
               : 0;
}

uint32_t shutdown_seconds_left(const Shutdown *shutdown)
{
    return (uint32_t)((ticks_left(shutdown) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
}

void shutdown_describe(const Shutdown *shutdown, char text[CHAT_SIZE])
{
    const ShutdownPlan *plan = &shutdown->plan;
    stop_describe(plan->restarts, plan->kind == SHUTDOWN_AFTER_ROUND,
                  shutdown_seconds_left(shutdown), plan->reason, text);
}

void shutdown_farewell(const Shutdown *shutdown, char text[REASON_TEXT_SIZE])
{
    const ShutdownPlan *plan = shutdown->due ? &shutdown->plan : &(ShutdownPlan){0};
    snprintf(text, REASON_TEXT_SIZE, "the server %s%s%s",
             plan->restarts ? "is restarting" : "stopped", plan->reason[0] != '\0' ? ": " : "",
             plan->reason);
}

static void remind(const Shutdown *shutdown)
{
    char text[CHAT_SIZE];
    shutdown_describe(shutdown, text);
    announce_notice(shutdown->roster, "%s", text);
}

/* One whose connection was lost still counts, for as long as their seat is kept. */
static bool people_are_playing(const PlayerRoster *roster)
{
    bool seated = false;
    for (SeatId seat = 0; seat < roster->seats->pilot_count; seat++) {
        seated |= roster->by_seat[seat] != NULL;
    }
    return seated && roster->world->round.phase != ROUND_WAITING &&
           !referee_round_is_over(roster->world);
}

static bool has_come(const Shutdown *shutdown)
{
    return shutdown->plan.kind == SHUTDOWN_TIMED ? ticks_left(shutdown) == 0
                                                 : !people_are_playing(shutdown->roster);
}

void shutdown_schedule(Shutdown *shutdown, const ShutdownPlan *plan)
{
    shutdown->plan = *plan;
    shutdown->end_tick = connections_tick(shutdown->roster->connections) +
                         (uint64_t)ceil(plan->delay_s * TICKS_PER_SECOND);
    shutdown->due |= has_come(shutdown);
    if (!shutdown->due) {
        remind(shutdown);
    }
}

bool shutdown_cancel(Shutdown *shutdown, Error *error)
{
    if (shutdown->plan.kind == SHUTDOWN_NONE || shutdown->due) {
        return error_set(error, shutdown->due ? "it is too late" : "no stop is planned");
    }
    announce_notice(shutdown->roster, "The server will not %s after all.",
                    shutdown->plan.restarts ? "restart" : "stop");
    shutdown->plan = (ShutdownPlan){0};
    return true;
}

static bool wants_reminder(const Shutdown *shutdown, const Round *was)
{
    const PlayerRoster *roster = shutdown->roster;
    if (shutdown->plan.kind == SHUTDOWN_AFTER_ROUND) {
        const uint64_t waited = connections_tick(roster->connections) - shutdown->end_tick;
        return roster->world->round.phase != was->phase || waited % ROUND_REMINDER_TICKS == 0;
    }
    bool wanted = false;
    for (size_t i = 0; i < COUNT_OF(REMINDERS_S); i++) {
        wanted |= ticks_left(shutdown) == (uint64_t)REMINDERS_S[i] * TICKS_PER_SECOND &&
                  REMINDERS_S[i] < shutdown->plan.delay_s;
    }
    return wanted;
}

void shutdown_follow_tick(Shutdown *shutdown, const Round *was)
{
    if (shutdown->plan.kind == SHUTDOWN_NONE || shutdown->due) {
        return;
    }
    shutdown->due = has_come(shutdown);
    if (!shutdown->due && wants_reminder(shutdown, was)) {
        remind(shutdown);
    }
}
