#include "server/tools/duel_report.h"

#include <assert.h>
#include <inttypes.h>
#include <jansson.h>

#include "shared/ship/report.h"

enum {
    PARTS_PRINTED = 5
};

void duel_report_add(DuelReport *report, const Duel *duel)
{
    LIST_APPEND(report->results, duel->result);
    duel_tally_add(&report->tally, duel);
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
    const DuelTally *tally = &report->tally;
    const uint32_t times = winner == DUEL_DRAW ? tally->draws : tally->sides[winner].wins;
    fprintf(out, "%6u %-5s %3.0f%%", times,
            winner == DUEL_DRAW ? (times == 1 ? "draw" : "draws") : (times == 1 ? "win" : "wins"),
            100.0 * times / report->results.count);
    if (winner != DUEL_DRAW) {
        const Design *design = report->def.designs[winner];
        const bool outside = report->pilots[winner] != NULL;
        fprintf(out, "  %s (cost %u, %s %s)", design->name,
                design_cost(design, &report->def.rules->catalogue),
                outside ? "outside" : BOT_SKILL_NAMES[report->def.skills[winner]],
                outside ? "pilot" : "bot");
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

static void print_losses(const DuelReport *report, int side, FILE *out)
{
    const DuellistTally *tally = &report->tally.sides[side];
    const Design *design = report->def.designs[side];
    fprintf(out, "\n%s", design->name);
    const char *joint = ":";
    for (Defeat defeat = 0; defeat < DEFEAT_COUNT; defeat++) {
        if (tally->defeats[defeat] > 0) {
            fprintf(out, "%s %s %u", joint, DEFEAT_PHRASES[defeat], tally->defeats[defeat]);
            joint = ",";
        }
    }
    PartLosses ranked[DESIGN_MAX_PARTS];
    const uint32_t count = duel_rank_losses(tally, ranked);
    fputs(count > 0 ? "\n  died first  died  mean time  part\n" : "; it lost no part\n", out);
    for (uint32_t i = 0; i < count && i < PARTS_PRINTED; i++) {
        const Part part = design->parts[ranked[i].part];
        char words[PART_NAME_SIZE];
        part_words(&report->def.rules->catalogue.parts[part.type], words);
        fprintf(out, "%12u%6u%9.1f s  %s at %d, %d, %d\n", ranked[i].first, ranked[i].destroyed,
                part_losses_mean_s(&ranked[i]), words, part.at.x, part.at.y, part.at.z);
    }
}

static json_t *losses_as_json(const DuelReport *report, int side)
{
    const DuellistTally *tally = &report->tally.sides[side];
    json_t *defeats = json_object();
    for (Defeat defeat = DEFEAT_NONE + 1; defeat < DEFEAT_COUNT; defeat++) {
        json_object_set_new(defeats, DEFEAT_NAMES[defeat], json_integer(tally->defeats[defeat]));
    }
    json_t *parts = json_array();
    PartLosses ranked[DESIGN_MAX_PARTS];
    const uint32_t count = duel_rank_losses(tally, ranked);
    for (const PartLosses *losses = ranked; losses < ranked + count; losses++) {
        const Part part = report->def.designs[side]->parts[losses->part];
        json_array_append_new(
            parts, json_pack("{ss s[iii] si si sf}", "type",
                             report->def.rules->catalogue.parts[part.type].name, "at", part.at.x,
                             part.at.y, part.at.z, "first", (int)losses->first, "destroyed",
                             (int)losses->destroyed, "mean_seconds", part_losses_mean_s(losses)));
    }
    return json_pack("{so so}", "defeats", defeats, "parts", parts);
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
    print_losses(report, 0, out);
    print_losses(report, 1, out);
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
    json_t *object =
        json_pack("{s[ii] si so s[ss] sb so so s[oo]}", "wins", (int)report->tally.sides[0].wins,
                  (int)report->tally.sides[1].wins, "draws", (int)report->tally.draws,
                  "median_seconds", count > 0 ? json_real(median_s(report)) : json_null(), "ships",
                  report->def.designs[0]->name, report->def.designs[1]->name, "cut_short",
                  count < report->count, "recorded_seed",
                  report->replay != NULL ? json_integer(seed) : json_null(), "duels", duels,
                  "losses", losses_as_json(report, 0), losses_as_json(report, 1));
    json_object_set_new(object, "pilot_failed",
                        json_pack("[bb]", report->pilot_failed[0], report->pilot_failed[1]));
    json_dumpf(object, out, JSON_REAL_PRECISION(6));
    fputc('\n', out);
    json_decref(object);
}
