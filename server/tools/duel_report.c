#include "server/tools/duel_report.h"

#include <assert.h>
#include <inttypes.h>
#include <jansson.h>

void duel_report_add(DuelReport *report, DuelResult result)
{
    LIST_APPEND(report->results, result);
    *(result.winner == DUEL_DRAW ? &report->draws : &report->wins[result.winner]) += 1;
}

static int compare_lengths(const void *a, const void *b)
{
    const double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

/* Draws included. */
static double median_s(const DuelReport *report)
{
    const uint32_t count = report->results.count;
    assert(count > 0);
    double *lengths = memory_allocate(count, sizeof *lengths);
    for (uint32_t i = 0; i < count; i++) {
        lengths[i] = report->results.items[i].seconds;
    }
    qsort(lengths, count, sizeof *lengths, compare_lengths);
    const double median = (lengths[(count - 1) / 2] + lengths[count / 2]) / 2;
    free(lengths);
    return median;
}

/* With the seed of the first such duel, so that one of each kind can be recorded. */
static void print_share(const DuelReport *report, int winner, FILE *out)
{
    const uint32_t times = winner == DUEL_DRAW ? report->draws : report->wins[winner];
    fprintf(out, "%6u %-5s %3.0f%%", times,
            winner == DUEL_DRAW ? (times == 1 ? "draw" : "draws") : (times == 1 ? "win" : "wins"),
            100.0 * times / report->results.count);
    if (winner != DUEL_DRAW) {
        const Design *design = report->def.designs[winner];
        fprintf(out, "  %s (cost %u, %s bot)", design->name,
                design_cost(design, &report->def.rules->catalogue),
                BOT_SKILL_NAMES[report->def.skills[winner]]);
    }
    if (times > 0) {
        uint32_t first = 0;
        while (report->results.items[first].winner != winner) {
            first++;
        }
        fprintf(out, "%s first with seed %" PRIu64, winner == DUEL_DRAW ? " " : ",",
                report->def.seed + first);
    }
    fputc('\n', out);
}

void duel_report_as_text(const DuelReport *report, FILE *out)
{
    const uint32_t count = report->results.count;
    if (count == 0) {
        return;
    }
    print_share(report, 0, out);
    print_share(report, 1, out);
    print_share(report, DUEL_DRAW, out);
    fprintf(out, "\n%u %s from seed %" PRIu64 "%s; the median lasted %.1f s.\n", count,
            count == 1 ? "duel" : "duels", report->def.seed,
            count < report->count ? " (cut short)" : "", median_s(report));
    if (report->replay != NULL) {
        const DuelResult first = report->results.items[0];
        fprintf(out, "%s has the duel of seed %" PRIu64 ": %s after %.1f s.\n", report->replay,
                report->def.seed,
                first.winner == DUEL_DRAW ? "a draw"
                : first.winner == 0       ? "the first ship wins"
                                          : "the second ship wins",
                first.seconds);
    }
}

void duel_report_as_json(const DuelReport *report, FILE *out)
{
    const uint32_t count = report->results.count;
    const json_int_t seed = (json_int_t)report->def.seed;
    json_t *duels = json_array();
    for (uint32_t i = 0; i < count; i++) {
        const DuelResult result = report->results.items[i];
        json_t *winner = result.winner == DUEL_DRAW ? json_null() : json_integer(result.winner);
        json_array_append_new(duels, json_pack("{sI so sf}", "seed", seed + i, "winner", winner,
                                               "seconds", result.seconds));
    }
    json_t *object = json_pack(
        "{s[ii] si so s[ss] sb so so}", "wins", (int)report->wins[0], (int)report->wins[1], "draws",
        (int)report->draws, "median_seconds", count > 0 ? json_real(median_s(report)) : json_null(),
        "ships", report->def.designs[0]->name, report->def.designs[1]->name, "cut_short",
        count < report->count, "recorded_seed",
        report->replay != NULL ? json_integer(seed) : json_null(), "duels", duels);
    json_dumpf(object, out, JSON_REAL_PRECISION(6));
    fputc('\n', out);
    json_decref(object);
}
