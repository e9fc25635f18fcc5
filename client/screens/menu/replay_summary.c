#include "client/screens/menu/replay_summary.h"

#include <stdio.h>
#include <string.h>

#include "client/hud/standings.h"
#include "client/replay/playback.h"

#define ROUND_END_WITHIN_S 0.5 /* far less than its results are shown for */

enum {
    NAMED_PEOPLE = 3,
    ROSTER_SAMPLES = 3, /* from the start to the end, since pilots come and go */
};

static void list_players(ReplaySummary *summary, Roster roster)
{
    char *text = summary->players;
    const size_t size = sizeof summary->players;
    size_t length = 0;
    uint32_t named = 0;
    for (SeatId seat = 0; seat < roster.seat_count && named < NAMED_PEOPLE; seat++) {
        if (roster_lists(roster, seat) && !roster.seats[seat].bot) {
            length += (size_t)snprintf(text + length, size - length, "%s%s",
                                       named++ > 0 ? ", " : "", roster.seats[seat].name);
        }
    }
    if (summary->people > named) {
        length +=
            (size_t)snprintf(text + length, size - length, ", %u more", summary->people - named);
    }
    if (summary->bots > 0 || named == 0) {
        snprintf(text + length, size - length, "%s%u bot%s", named > 0 ? " and " : "",
                 summary->bots, summary->bots == 1 ? "" : "s");
    }
}

/* Keeps the roster that has the most people. */
static void count_players(ReplaySummary *summary, Roster roster)
{
    uint32_t counts[2] = {0};
    for (SeatId seat = 0; seat < roster.seat_count; seat++) {
        counts[roster.seats[seat].bot] += roster_lists(roster, seat);
    }
    if (counts[0] > summary->people ||
        (counts[0] == summary->people && counts[1] >= summary->bots)) {
        summary->people = counts[0];
        summary->bots = counts[1];
        list_players(summary, roster);
    }
}

static void tell_outcome(ReplaySummary *summary, const Scene *scene, Roster roster)
{
    const Round *round = &scene->round;
    char *text = summary->outcome;
    const size_t size = sizeof summary->outcome;
    if (scene->mode->cooperative && round->stage > 0) {
        snprintf(text, size, "%s reached", stage_text(scene->mode, round->stage).text);
    } else if (round->phase != ROUND_RESULTS) {
        snprintf(text, size, "%s", summary->is_cut ? "A cut" : "Unfinished");
    } else if (round->winning_team != TEAM_NONE) {
        snprintf(text, size, "%s won", team_title(scene->mode, round->winning_team).text);
    } else if (round->winner < roster.seat_count && roster.seats[round->winner].present) {
        snprintf(text, size, "%s won", roster.seats[round->winner].name);
    } else {
        snprintf(text, size, "%s", round->winner == NO_SEAT ? "A draw" : "The winner left");
    }
}

/* 0 if the file has gone bad. */
static uint32_t round_at(Playback *playback, double time_s)
{
    playback_seek(playback, time_s);
    const Scene *scene = playback_scene(playback);
    return scene != NULL ? scene->round.number : 0;
}

/* From the end of a recording of several rounds, by bisection. */
static void seek_round_before(Playback *playback, uint32_t last_round)
{
    double before_s = 0;
    for (double within_s = playback_time(playback); within_s - before_s > ROUND_END_WITHIN_S;) {
        const double middle_s = (before_s + within_s) / 2;
        *(round_at(playback, middle_s) == last_round ? &within_s : &before_s) = middle_s;
    }
    playback_seek(playback, before_s);
}

static bool read_picture(ReplaySummary *summary, Playback *playback)
{
    const PlaybackInfo *info = playback_info(playback);
    uint32_t rounds[ROSTER_SAMPLES];
    for (int i = 0; i < ROSTER_SAMPLES; i++) {
        rounds[i] = round_at(playback, info->duration_s * i / (ROSTER_SAMPLES - 1));
        count_players(summary, playback_roster(playback));
    }
    const Scene *scene = playback_scene(playback);
    if (scene != NULL && scene->round.phase != ROUND_RESULTS && scene->round.number != rounds[0]) {
        seek_round_before(playback, scene->round.number);
        scene = playback_scene(playback);
    }
    if (scene == NULL) {
        return error_set(&summary->problem, "it can no longer be read");
    }
    summary->mode = word_capitalised(scene->mode->name);
    summary->duration_s = info->duration_s;
    summary->is_cut = replay_is_cut(&info->header);
    tell_outcome(summary, scene, playback_roster(playback));
    return true;
}

ReplaySummary replay_summarise(const char *path)
{
    ReplaySummary summary = {0};
    ReplayReader *reader = replay_open(path, &summary.problem);
    Playback *playback = reader != NULL ? playback_create(reader, &summary.problem) : NULL;
    if (playback != NULL) {
        summary.readable = read_picture(&summary, playback);
        playback_close(playback);
    }
    return summary;
}
