#include "client/screens/flight/attempt.h"

#include <stdio.h>
#include <string.h>

#include "client/hud/wording.h"
#include "client/screens/flight/ghost.h"

static RecordKey key_of(const Scene *scene)
{
    RecordKey key = {.max_cost = scene->rules->max_cost};
    if (mode_keeps_records(scene->mode) && scene->mode->name[0] != '\0') {
        snprintf(key.mode, sizeof key.mode, "%s", scene->mode->name);
        snprintf(key.course, sizeof key.course, "%s", scene->round.course);
    }
    return key;
}

static void begin(RecordAttempt *attempt, const RecordBook *book, const Scene *scene,
                  uint64_t start_tick)
{
    *attempt = (RecordAttempt){scene->round.number, start_tick, .run.key = key_of(scene)};
    const BestResult *best = records_find(&book->records, &attempt->run.key);
    if (best != NULL) {
        attempt->best = *best;
        attempt->note = (RecordNote){.stage = best->stage, .time_ticks = best->time_ticks};
    }
}

static void note_split(RecordAttempt *attempt, double ticks, uint32_t best_ticks)
{
    attempt->note.has_split = best_ticks > 0;
    attempt->note.split_s = (ticks - best_ticks) * TICK_SECONDS;
}

static void follow_run(RecordAttempt *attempt, RecordBook *book, const Scene *scene,
                       StageProgress progress, double news_age_ticks)
{
    BestResult *run = &attempt->run;
    if (progress.start_tick == 0 || run->time_ticks > 0) {
        return;
    }
    const double clock_ticks = scene->tick - (double)progress.start_tick;
    const bool finished = progress.time_ticks > 0;
    if (finished && run->ghost.count == 0) {
        return; /* it was over before this client saw any of it */
    }
    ghost_track_follow(&run->ghost, scene, clock_ticks);
    for (; run->split_count < progress.stage && run->split_count < MOST_SPLITS;
         run->split_count++) {
        const double ticks = scalar_clamp(clock_ticks - news_age_ticks, 0, UINT32_MAX);
        run->split_ticks[run->split_count] = finished ? progress.time_ticks : (uint32_t)ticks;
        note_split(attempt, ticks, attempt->best.split_ticks[run->split_count]);
    }
    if (finished) {
        run->stage = progress.stage;
        run->time_ticks = progress.time_ticks;
        note_split(attempt, run->time_ticks, attempt->best.time_ticks);
        attempt->note.beaten = record_book_offer(book, run);
    }
}

/* A stage counts as soon as the pilot flies in it, so leaving loses nothing. Anyone reaches the
 * first. */
static void follow_stages(RecordAttempt *attempt, RecordBook *book, const Scene *scene)
{
    if (scene->own_ship != NULL && scene->round.stage > 1 &&
        scene->round.stage > attempt->run.stage) {
        attempt->run.stage = scene->round.stage;
        attempt->note.beaten |= record_book_offer(book, &attempt->run);
    }
}

void attempt_follow(RecordAttempt *attempt, RecordBook *book, const Scene *scene,
                    StageProgress progress, double news_age_ticks)
{
    if (attempt->round != scene->round.number || attempt->start_tick != progress.start_tick ||
        strcmp(attempt->run.key.course, key_of(scene).course) != 0) {
        begin(attempt, book, scene, progress.start_tick);
    }
    if (attempt->run.key.course[0] == '\0') {
        return;
    }
    if (scene->mode->timed) {
        follow_run(attempt, book, scene, progress, news_age_ticks);
    } else {
        follow_stages(attempt, book, scene);
    }
}

bool attempt_ghost(const RecordAttempt *attempt, const Scene *scene, GhostPose *pose)
{
    return attempt->start_tick > 0 && scene->own_ship != NULL &&
           ghost_track_pose(&attempt->best.ghost, scene, scene->tick - (double)attempt->start_tick,
                            pose);
}
