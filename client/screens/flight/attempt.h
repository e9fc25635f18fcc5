/* The pilot's try at a record: what they have done in this round, beside the best that is kept. */
#pragma once

#include "client/hud/round.h"
#include "client/storage/record_book.h"

/* Zeroed is ready. */
typedef struct {
    uint32_t round;
    uint64_t start_tick;
    BestResult run;  /* its course is empty while no record counts */
    BestResult best; /* before this try; zeroed if there was none */
    RecordNote note;
} RecordAttempt;

/* Each frame. The news of the pilot's progress is that many ticks older than the scene. */
void attempt_follow(RecordAttempt *attempt, RecordBook *book, const Scene *scene,
                    StageProgress progress, double news_age_ticks);

/* Where the best run was at this time on the pilot's clock, if it is to be shown. */
bool attempt_ghost(const RecordAttempt *attempt, const Scene *scene, GhostPose *pose);
