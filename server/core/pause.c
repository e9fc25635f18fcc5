#include "server/core/pause.h"

#include "server/core/announcer.h"

enum {
    /* Pilots fly ahead of the server, so they must hear of the tick before they come to it. */
    WARNING_TICKS = TICKS_PER_SECOND,
    COUNTDOWN_S = 3,

    /* Joins and designs wait for a step. Past this many, the world moves on by one snapshot. */
    MOST_WAITING_REQUESTS = 512,
};

_Static_assert(COUNTDOWN_S *TICKS_PER_SECOND < MAX_ECHO_AGE, "stills must be able to count down");

bool pause_begin(Pause *pause, Error *error)
{
    const PlayerRoster *roster = pause->publisher->roster;
    if (pause_awaits_resume(pause)) {
        return error_set(error, "the match is already paused");
    }
    if (pause->tick == 0) {
        pause->tick = roster->world->tick + WARNING_TICKS;
        pause->tick += pause->tick % SNAPSHOT_INTERVAL;
    }
    pause->resume_ticks = 0;
    announce_notice(roster, "The match is paused.");
    return true;
}

bool pause_end(Pause *pause, Error *error)
{
    if (pause->tick == 0 || pause->resume_ticks > 0) {
        return error_set(error, "the match is %s", pause->tick == 0 ? "not paused" : "resuming");
    }
    if (!pause->standing) {
        pause->tick = 0;
        announce_notice(pause->publisher->roster, "The match goes on.");
        return true;
    }
    pause->resume_ticks = COUNTDOWN_S * TICKS_PER_SECOND;
    announce_notice(pause->publisher->roster, "The match goes on in %d seconds.", COUNTDOWN_S);
    return true;
}

bool pause_hold(Pause *pause)
{
    const PlayerRoster *roster = pause->publisher->roster;
    if (pause->tick == 0 || roster->world->tick < pause->tick) {
        return false;
    }
    pause->standing = (pause->standing || publisher_can_stand_still(pause->publisher)) &&
                      roster->seats->requests.count < MOST_WAITING_REQUESTS;
    if (!pause->standing) {
        pause->tick += SNAPSHOT_INTERVAL;
        return false;
    }
    if (pause->resume_ticks > 0 && --pause->resume_ticks == 0) {
        *pause = (Pause){.publisher = pause->publisher};
        return false;
    }
    if (++roster->connections->paused_ticks % SNAPSHOT_INTERVAL == 0) {
        publisher_send_stills(pause->publisher,
                              pause->resume_ticks > 0 ? pause->resume_ticks : UINT32_MAX);
    }
    return true;
}
