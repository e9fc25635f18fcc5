#include "server/soak/report.h"

#include <inttypes.h>
#include <jansson.h>

#include "protocol/wire/text.h"

static uint32_t count_in_state(const SoakReport *report, SeedState state)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < report->results.count; i++) {
        count += report->results.items[i].state == state;
    }
    return count;
}

static uint32_t count_unfinished(const SoakReport *report)
{
    return report->results.count - count_in_state(report, SEED_FINISHED);
}

Error report_command(const SoakDef *def, uint64_t seed, uint64_t ticks)
{
    Error command;
    error_set(&command,
              "dogfight-server soak --seed %" PRIu64
              " --players %u --asteroids %u --game-time %" PRIu64 "s",
              seed, def->players, def->asteroids,
              (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    return command;
}

uint32_t report_failures(const SoakReport *report)
{
    uint32_t count = count_unfinished(report);
    for (uint32_t i = 0; i < report->results.count; i++) {
        count += report->results.items[i].violated;
    }
    return count;
}

/* The hash of one seed is its world's; that of several is made from theirs. */
static SoakResult total_of(const SoakReport *report)
{
    SoakResult total = {.seed = report->def.seed};
    for (uint32_t i = 0; i < report->results.count; i++) {
        const SoakResult *result = &report->results.items[i];
        if (result->state == SEED_RUNNING) {
            continue;
        }
        total.hash = random_scramble(total.hash) ^ result->hash;
        total.ticks += result->ticks;
        total.kills += result->kills;
        total.rounds += result->rounds;
        total.joins += result->joins;
        total.wall_s += result->wall_s;
        total.early_heap = result->early_heap;
        total.late_heap = result->late_heap;
        for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
            total.faults[fault] += result->faults[fault];
        }
        for (PilotAction action = 0; action < ACTION_COUNT; action++) {
            total.actions[action] += result->actions[action];
        }
        for (Mode mode = 0; mode < MODE_COUNT; mode++) {
            total.mode_ticks[mode] += result->mode_ticks[mode];
        }
    }
    return total;
}

static double speed_of(const SoakResult *result)
{
    return (double)result->ticks * TICK_SECONDS / scalar_max(result->wall_s, 1e-9);
}

static double slowest_speed(const SoakReport *report)
{
    double slowest = INFINITY;
    for (uint32_t i = 0; i < report->results.count; i++) {
        const SoakResult *result = &report->results.items[i];
        slowest = result->ticks > 0 ? scalar_min(slowest, speed_of(result)) : slowest;
    }
    return slowest < INFINITY ? slowest : 0;
}

static Error describe_violation(const SoakResult *result)
{
    Error text;
    error_set(&text, "seed %" PRIu64 ", tick %" PRIu64 ": %s", result->seed, result->violation_tick,
              result->violation.message);
    return text;
}

static Error describe_unfinished(const SoakResult *result)
{
    Error text = {"it is still running, or the soak crashed or was killed"};
    if (result->signal != 0) {
        error_set(&text, "signal %d ended its process", result->signal);
    }
    error_prefix(&text, "the seed did not finish");
    return text;
}

void report_as_text(const SoakReport *report, FILE *out)
{
    const SoakResult total = total_of(report);
    fprintf(out, "seeds: %u, from %" PRIu64 "%s\n", report->results.count, total.seed,
            report->cut_short ? " (cut short)" : "");
    fprintf(out, "played: %" PRIu64 " ticks in %.1f s, %.0f times real time\n", total.ticks,
            total.wall_s, speed_of(&total));
    fprintf(out, "slowest seed: %.0f times real time\n", slowest_speed(report));
    fprintf(out, "rounds: %u, joins: %u, kills: %" PRIu64 "\nfaults:", total.rounds, total.joins,
            total.kills);
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        fprintf(out, "%s %s %u", fault > 0 ? "," : "", fault_name(fault), total.faults[fault]);
    }
    fputs("\nactions:", out);
    for (PilotAction action = 0; action < ACTION_COUNT; action++) {
        fprintf(out, "%s %s %" PRIu64, action > 0 ? "," : "", ACTION_NAMES[action],
                total.actions[action]);
    }
    fputs("\nticks of fighting:", out);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        fprintf(out, "%s %s %" PRIu64, mode > 0 ? "," : "", MODE_NAMES[mode],
                total.mode_ticks[mode]);
    }
    fprintf(out, "\nmemory: %.1f MB at the start, %.1f MB at the end\n",
            (double)total.early_heap / 1e6, (double)total.late_heap / 1e6);
    fprintf(out, "hash: %016" PRIx64 "\nviolations: %u\n", total.hash, report_failures(report));
    for (uint32_t i = 0; i < report->results.count; i++) {
        const SoakResult *result = &report->results.items[i];
        if (result->state != SEED_FINISHED) {
            fprintf(out, "  seed %" PRIu64 " did not finish\n", result->seed);
            if (result->signal != 0) {
                fprintf(out, "    signal %d ended its process\n", result->signal);
            }
        } else if (result->violated) {
            fprintf(out, "  %s\n    replay: %s\n    again: %s\n",
                    describe_violation(result).message, result->replay.text,
                    report_command(&report->def, result->seed, result->ticks).message);
        }
    }
}

static json_t *text_of(const char *text)
{
    char clean[sizeof(FilePath)];
    text_copy(clean, sizeof clean, text);
    return json_string(clean);
}

static json_t *failures_json(const SoakReport *report)
{
    json_t *failures = json_array();
    for (uint32_t i = 0; i < report->results.count; i++) {
        const SoakResult *result = &report->results.items[i];
        const bool finished = result->state == SEED_FINISHED;
        const uint64_t ticks = finished ? result->ticks : report->def.ticks;
        const Error cause = finished ? result->violation : describe_unfinished(result);
        if (result->violated || !finished) {
            json_array_append_new(
                failures,
                json_pack("{sI sI so so ss}", "seed", (json_int_t)result->seed, "tick",
                          (json_int_t)result->violation_tick, "message", text_of(cause.message),
                          "replay", text_of(result->replay.text), "command",
                          report_command(&report->def, result->seed, ticks).message));
        }
    }
    return failures;
}

void report_as_json(const SoakReport *report, FILE *out)
{
    const SoakResult total = total_of(report);
    json_t *faults = json_object();
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        json_object_set_new(faults, fault_name(fault), json_integer(total.faults[fault]));
    }
    json_t *actions = json_object();
    for (PilotAction action = 0; action < ACTION_COUNT; action++) {
        json_object_set_new(actions, ACTION_NAMES[action],
                            json_integer((json_int_t)total.actions[action]));
    }
    json_t *failures = failures_json(report);
    const uint32_t running = count_in_state(report, SEED_RUNNING);
    json_t *object = json_pack(
        "{sI so sI si sI si sb si si sf sI sI so so so}", "ticks", (json_int_t)total.ticks, "hash",
        json_sprintf("%016" PRIx64, total.hash), "kills", (json_int_t)total.kills, "violations",
        (int)json_array_size(failures), "seed", (json_int_t)total.seed, "seeds",
        (int)(report->results.count - running), "cut_short", report->cut_short || running > 0,
        "rounds", (int)total.rounds, "joins", (int)total.joins, "times_real_time", speed_of(&total),
        "early_heap_bytes", (json_int_t)total.early_heap, "late_heap_bytes",
        (json_int_t)total.late_heap, "faults", faults, "actions", actions, "failures", failures);
    json_t *modes = json_object();
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        json_object_set_new(modes, MODE_NAMES[mode],
                            json_integer((json_int_t)total.mode_ticks[mode]));
    }
    json_object_set_new(object, "modes", modes);
    json_object_set_new(object, "slowest_times_real_time", json_real(slowest_speed(report)));
    json_dumpf(object, out, JSON_REAL_PRECISION(4));
    fputc('\n', out);
    json_decref(object);
}

static void print_xml_text(const char *text, FILE *out)
{
    char clean[sizeof(FilePath)];
    text_copy(clean, sizeof clean, text);
    for (const char *at = clean; *at != '\0'; at++) {
        fprintf(out, *at == '<' || *at == '>' || *at == '&' || *at == '"' ? "&#%d;" : "%c", *at);
    }
}

void report_as_junit(const SoakReport *report, FILE *out)
{
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
            "<testsuite name=\"soak\" tests=\"%u\" failures=\"%u\" errors=\"%u\" time=\"%.3f\">\n",
            report->results.count, report_failures(report) - count_unfinished(report),
            count_unfinished(report), total_of(report).wall_s);
    for (uint32_t i = 0; i < report->results.count; i++) {
        const SoakResult *result = &report->results.items[i];
        fprintf(out, "<testcase classname=\"soak\" name=\"seed %" PRIu64 "\" time=\"%.3f\">\n",
                result->seed, result->wall_s);
        if (result->violated) {
            fputs("<failure message=\"", out);
            print_xml_text(describe_violation(result).message, out);
            fprintf(out, "\">%s\n",
                    report_command(&report->def, result->seed, result->ticks).message);
            print_xml_text(result->replay.text, out);
            fputs("</failure>\n", out);
        }
        if (result->state != SEED_FINISHED) {
            fprintf(out, "<error message=\"%s\">%s</error>\n", describe_unfinished(result).message,
                    report_command(&report->def, result->seed, report->def.ticks).message);
        }
        fprintf(out, "<system-out>ticks %" PRIu64 ", hash %016" PRIx64, result->ticks,
                result->hash);
        for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
            fprintf(out, ", %s %u", fault_name(fault), result->faults[fault]);
        }
        fputs("</system-out>\n</testcase>\n", out);
    }
    fputs("</testsuite>\n</testsuites>\n", out);
}
