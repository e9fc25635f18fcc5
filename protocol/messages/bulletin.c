#include "protocol/messages/bulletin.h"

#include <stdio.h>

#include "protocol/messages/describe.h"

void describe_bulletin(Fields *fields, void *subject)
{
    Bulletin *it = subject;
    if (fields_reading(fields) || it->pause_tick != 0) {
        it->pause_tick = field_whole(fields, "pause", it->pause_tick, 0, MAX_TICK);
        it->resume_s = field_count(fields, "resume", it->resume_s, 0, UINT32_MAX);
    }
    if (fields_reading(fields) || it->ready_up) {
        it->ready_up = field_flag(fields, "ready_up", it->ready_up);
        it->awaits_ready = field_flag(fields, "awaits", it->awaits_ready);
        it->ready = field_flag(fields, "ready", it->ready);
        field_label(fields, "unready", it->unready, sizeof it->unready);
    }
    if (fields_reading(fields) || it->stops_after_round || it->stop_s != 0) {
        it->stops_after_round = field_flag(fields, "last_round", it->stops_after_round);
        it->stop_s = field_count(fields, "stop", it->stop_s, 0, UINT32_MAX);
        it->restarts = field_flag(fields, "restarts", it->restarts);
        field_label(fields, "reason", it->stop_reason, sizeof it->stop_reason);
    }
    field_label(fields, "mode", it->next.mode, sizeof it->next.mode);
    it->next.max_cost = field_count(fields, "max_cost", it->next.max_cost, 0, UINT32_MAX);
    it->next.max_parts = field_count(fields, "max_parts", it->next.max_parts, 0, UINT32_MAX);
    it->next.time_limit_ticks =
        field_count(fields, "time_limit", it->next.time_limit_ticks, 0, UINT32_MAX);
    it->next.score_limit = field_count(fields, "score_limit", it->next.score_limit, 0, UINT32_MAX);
}

void stop_describe(bool restarts, bool after_round, uint32_t seconds, const char *reason,
                   char text[CHAT_SIZE])
{
    char when[32] = "after this round";
    if (!after_round) {
        snprintf(when, sizeof when, "in %u %s", seconds > 60 ? (seconds - 1) / 60 + 1 : seconds,
                 seconds > 60 ? "min" : "s");
    }
    snprintf(text, CHAT_SIZE, "The server %s %s%s%s", restarts ? "restarts" : "stops", when,
             reason[0] != '\0' ? ": " : "", reason);
}
