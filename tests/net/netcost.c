/* Prints what replication costs, as in docs/performance.md, and fails if a target is missed.
 * The linker sends our own calls of world_step, calloc and realloc through this file. */
#include <malloc.h>
#include <time.h>
#include <uv.h>

#include "protocol/datagram/udp_socket.h"
#include "server/core/control.h"
#include "server/record/recorder.h"
#include "server/record/round_files.h"
#include "shared/platform/cli/command.h"
#include "shared/platform/loop/descriptors.h"
#include "tests/net/rig.h"
#include "tests/net/samples.h"
#include "tests/net/table.h"
#include "tests/net/twin.h"

#define FILLING_S 20.0 /* for everyone to be told of the whole field */

enum {
    THOUSAND = 1000
};

/* Of the tick's thread. */
static _Thread_local struct {
    enum {
        ELSEWHERE,
        IN_SERVER,
        IN_STEP,
        PLACE_COUNT
    } place;
    uint64_t allocations[PLACE_COUNT];
    double start_s, step_s; /* of this tick */
    double behind_s;        /* as a server with a core to itself would be */
    uint32_t late_ticks;
    double others_s; /* the CPU time of the other threads, at the end of the last tick */
    Samples steps_s, twins_s, ticks_s, others_ticks_s;
} meter;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming) */
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void __real_world_step(World *world, const TickInputs *inputs);

void *__wrap_calloc(size_t count, size_t size)
{
    meter.allocations[meter.place]++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    meter.allocations[meter.place]++;
    return __real_realloc(memory, size);
}

void __wrap_world_step(World *world, const TickInputs *inputs)
{
    if (meter.place == ELSEWHERE) {
        __real_world_step(world, inputs);
        return;
    }
    meter.place = IN_STEP;
    const double start_s = cpu_seconds();
    __real_world_step(world, inputs);
    meter.step_s = cpu_seconds() - start_s;
    meter.place = IN_SERVER;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming) */

static void begin_tick(void *context)
{
    (void)context;
    meter.place = IN_SERVER;
    meter.start_s = cpu_seconds();
}

static void end_tick(void *context)
{
    (void)context;
    const double tick_s = cpu_seconds() - meter.start_s;
    meter.place = ELSEWHERE;
    meter.late_ticks += meter.behind_s > TICK_SECONDS;
    meter.behind_s = scalar_max(meter.behind_s + tick_s - TICK_SECONDS, 0);
    LIST_APPEND(meter.ticks_s, tick_s);
    LIST_APPEND(meter.steps_s, meter.step_s);
}

static void end_tick_of_both(void *context)
{
    end_tick(context);
    LIST_APPEND(meter.twins_s, twin_tick());
}

static double heap_megabytes(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

/* What destroying the server and its socket gives back. */
static double destroy_and_weigh(Rig *rig)
{
    const double before = heap_megabytes();
    rig->def.server = server_default_def();
    rig->def.server.asteroid_count = 0;
    rig->def.server.max_players = 1;
    server_destroy(rig->server);
    transport_destroy(rig->wiring.server);
    const double megabytes = before - heap_megabytes();
    rig->wiring.server = network_listen(rig->wiring.network, 1);
    rig->server = server_create(&rig->def.server, rig->wiring.server);
    rig_destroy(rig);
    return megabytes;
}

static void print_battle(uint32_t players, uint32_t asteroids, double duration_s)
{
    RigDef def = rig_default_def(MEDIUM_UDP);
    def.pools_arena = true;
    def.server.max_players = players;
    def.server.asteroid_count = asteroids;
    Rig *rig = rig_create(&def);
    for (uint32_t i = 0; i < players; i++) {
        rig_add_pilot(rig, GOOD_LINK);
    }
    rig_run(rig, FILLING_S);
    twin_start(rig->wiring.server, players);
    rig->before_tick = (Hook){begin_tick, NULL};
    rig->after_tick = (Hook){end_tick_of_both, NULL};
    const uint64_t sent = rig->wiring.server->traffic(rig->wiring.server).bytes_sent;
    rig_run(rig, duration_s);
    const double kbit =
        (double)(rig->wiring.server->traffic(rig->wiring.server).bytes_sent - sent) / 125 /
        duration_s / players;
    const uint32_t dropped = rig_dropped(rig);
    const double megabytes = destroy_and_weigh(rig);
    twin_stop();

    const Spread tick = samples_finish(&meter.ticks_s);
    const Spread step = samples_finish(&meter.steps_s);
    const Spread bare = samples_finish(&meter.twins_s);
    char subject[64];
    snprintf(subject, sizeof subject, "%u players, %u asteroids, over UDP", players, asteroids);
    table_begin(subject);
    table_row("The server's CPU a tick", "under 2.5 times a bare encrypted ENet loop's",
              tick.mean < 2.5 * bare.mean, "%.2f ms against %.2f: %.2f times", 1000 * tick.mean,
              1000 * bare.mean, tick.mean / bare.mean);
    table_row("Ticks that would begin late on a core of its own", "none", meter.late_ticks == 0,
              "%u of %u; a tick takes %.1f ms (the step %.1f), %.1f at the 99th percentile",
              meter.late_ticks, tick.count, 1000 * tick.mean, 1000 * step.mean, 1000 * tick.p99);
    table_row("The server's heap", "under 128 MB", megabytes < 128, "%.0f MB", megabytes);
    table_row("Allocations by our code", "none",
              meter.allocations[IN_SERVER] + meter.allocations[IN_STEP] == 0,
              "%.0f in the step and %.0f outside it, in %u ticks",
              (double)meter.allocations[IN_STEP], (double)meter.allocations[IN_SERVER], tick.count);
    table_row("Each player", "256 kbit/s down; nobody dropped", kbit <= 256 && dropped == 0,
              "%.0f kbit/s; %u dropped", kbit, dropped);
}

static double process_cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* The clients wait for the last datagram, so that each tick's sending is counted in that tick. */
static void end_threaded_tick(void *socket)
{
    end_tick(NULL);
    while (udp_socket_is_sending(socket)) {
        uv_sleep(1);
    }
    const double others_s = process_cpu_seconds() - cpu_seconds();
    LIST_APPEND(meter.others_ticks_s, others_s - meter.others_s);
    meter.others_s = others_s;
}

static uint64_t count_snapshots(const Rig *rig)
{
    uint64_t count = 0;
    for (uint32_t i = 0; i < rig->guests.count; i++) {
        count += client_statistics(rig->guests.items[i]->client).snapshots;
    }
    return count;
}

/* Over real sockets, so the kernel's share is in the figures. */
static void print_thousand(uint32_t asteroids, double duration_s)
{
    RigDef def = rig_default_def(MEDIUM_UDP);
    def.pools_arena = true;
    def.server.max_players = THOUSAND;
    def.server.asteroid_count = asteroids;
    def.server.threads = 2;
    Error error;
    if (!descriptors_reserve(3 * THOUSAND + 64, &error)) {
        exit(command_fail("netcost", EXIT_FAILURE, &error));
    }
    Rig *rig = rig_create(&def);
    Socket *socket = listener_socket(rig->wiring.server);
    udp_socket_allow_thread(socket);
    rig->before_tick = (Hook){begin_tick, NULL};
    rig->after_tick = (Hook){end_threaded_tick, socket};
    for (uint32_t i = 0; i < THOUSAND; i++) {
        rig_add_pilot(rig, GOOD_LINK);
    }
    rig_run(rig, FILLING_S);
    meter.ticks_s.count = meter.steps_s.count = meter.others_ticks_s.count = 0;
    const uint64_t sent = rig->wiring.server->traffic(rig->wiring.server).bytes_sent;
    const uint64_t snapshots = count_snapshots(rig);
    rig_run(rig, duration_s);
    const double player_s = duration_s * THOUSAND;
    const double kbit =
        (double)(rig->wiring.server->traffic(rig->wiring.server).bytes_sent - sent) / 125 /
        player_s;
    const double rate = (double)(count_snapshots(rig) - snapshots) / player_s;
    const uint32_t dropped = rig_dropped(rig);
    const double megabytes = destroy_and_weigh(rig);

    const Spread tick = samples_finish(&meter.ticks_s);
    const Spread step = samples_finish(&meter.steps_s);
    const Spread others = samples_finish(&meter.others_ticks_s);
    table_begin("1,000 players over UDP, with two threads");
    table_row("The tick's thread", "under 14 ms at the 99th percentile", tick.p99 < 0.014,
              "%.1f ms; %.1f at the mean, of which the step %.1f", 1000 * tick.p99,
              1000 * tick.mean, 1000 * step.mean);
    table_row("The other threads together", "the same", others.p99 < 0.014,
              "%.1f ms; %.1f at the mean", 1000 * others.p99, 1000 * others.mean);
    table_row("Each player", "30 snapshots a second in 256 kbit/s; nobody dropped",
              rate > 29.5 && kbit <= 256 && dropped == 0, "%.1f in %.0f kbit/s; %u dropped", rate,
              kbit, dropped);
    table_row("The server's heap", "under 256 MB", megabytes < 256, "%.0f MB", megabytes);
}

static void end_recorded_tick(void *recorder)
{
    recorder_update(recorder);
    end_tick(NULL);
}

static void print_worst_tick(Rig *rig, const char *what)
{
    rig_run(rig, 2);
    const Spread step = samples_finish(&meter.steps_s);
    const Spread tick = samples_finish(&meter.ticks_s);
    table_row(what, "no tick over 16 ms; all in play",
              tick.most <= 0.016 && rig_dropped(rig) == 0 && rig_await_play(rig, 0),
              "%.1f ms at worst, and %.1f at the mean; the step %.1f at worst", 1000 * tick.most,
              1000 * tick.mean, 1000 * step.most);
}

static void print_crowd(uint32_t players, uint32_t asteroids, bool released)
{
    RigDef def = rig_default_def(MEDIUM_UDP);
    def.pools_arena = true;
    def.server.max_players = players;
    def.server.asteroid_count = asteroids;
    def.server.rules.round.results_ticks = 1;
    Rig *rig = rig_create(&def);
    rig->wiring.released = released;

    FilePath folder = path_format("netcost.XXXXXX");
    Recorder *recorder = recorder_create(rig->server);
    if (mkdtemp(folder.text) == NULL ||
        !recorder_keep_rounds(recorder, &folder, UINT64_MAX, &(Error){""})) {
        perror("cannot record in the working folder");
        exit(EXIT_FAILURE);
    }
    rig_run(rig, 1);
    rig->before_tick = (Hook){begin_tick, NULL};
    rig->after_tick = (Hook){end_recorded_tick, recorder};
    for (uint32_t i = 0; i < players; i++) {
        rig_add_pilot(rig, GOOD_LINK);
    }
    char subject[96];
    snprintf(subject, sizeof subject, "%u %s players, %u asteroids, recorded: the 2 s after",
             players, released ? "unencrypted" : "encrypted", asteroids);
    table_begin(subject);
    print_worst_tick(rig, "They all connect at once");
    server_end_round(rig->server);
    print_worst_tick(rig, "A new round");

    recorder_destroy(recorder);
    round_files_prune(&(RoundFolder){folder, 0}, &(Error){""});
    remove(folder.text);
    rig_destroy(rig);
}

static void print_small_match(double duration_s)
{
    const RigDef def = rig_default_def(MEDIUM_SIMULATED);
    Rig *rig = rig_create(&def);
    for (int i = 0; i < 8; i++) {
        rig_add_pilot(rig, POOR_LINK);
    }
    const double start_s = cpu_seconds();
    rig_run(rig, duration_s);
    const double speed = duration_s / (cpu_seconds() - start_s);
    table_begin("In one process");
    table_row("A default match and 8 clients on the poor link", "50 times real time",
              speed >= 50 && rig_dropped(rig) == 0, "%.0f times", speed);
    rig_destroy(rig);
}

int main(int argc, char **argv)
{
    enum {
        ALL,
        SMALL,
        BATTLE,
        CROWD,
        THOUSAND_PLAYERS
    };
    static const char *const PARTS[] = {"all", "small", "battle", "crowd", "thousand", NULL};
    int part = ALL;
    uint32_t players = 0;
    uint32_t asteroids = 0;
    double duration_s = 0;
    const Option options[] = {
        {"only", "PART", "the part to measure", .choice = &part, .choices = PARTS},
        {"players", "N", "in the battle and the crowd", .count = &players, .min = 1,
         .max = SERVER_MAX_PLAYERS, .fallback = "256"},
        {"asteroids", "N", "in the battle and the crowd", .count = &asteroids,
         .max = MATCH_MAX_ASTEROIDS, .fallback = "10000"},
        {"duration", "T", "of the battle that is measured", .duration_s = &duration_s,
         .fallback = "20"},
    };
    const Command command = {.name = "netcost",
                             .version = "",
                             .summary = "Measures what replication costs.",
                             .options = options,
                             .option_count = COUNT_OF(options)};
    int status = EXIT_SUCCESS;
    if (!command_start(&command, argc, argv, &status)) {
        return status;
    }
    if (part == ALL || part == SMALL) {
        print_small_match(120);
    }
    if (part == ALL || part == BATTLE) {
        print_battle(players, asteroids, duration_s);
    }
    if (part == ALL || part == CROWD) {
        print_crowd(players, asteroids, false);
        print_crowd(players, asteroids, true);
    }
    if (part == ALL || part == THOUSAND_PLAYERS) {
        print_thousand(asteroids, duration_s);
    }
    return table_exit_status();
}
