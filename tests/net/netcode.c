/* Prints the tables in docs/network.md, and fails if a target is missed. */
#include "shared/game/modes/mode.h"
#include "shared/platform/cli/command.h"
#include "tests/net/objectives.h"
#include "tests/net/table.h"

static bool mostly_drawn(Strikes strikes)
{
    return strikes.count > 0 && strikes.drawn >= 0.99 * strikes.count;
}

static void print_drills(const Trial *trial)
{
    const Spread slow = measure_key_press(trial, 60);
    const Spread fast = measure_key_press(trial, 144);
    table_row("A key press shows on the own ship", "next frame", slow.most == 1 && fast.most == 1,
              "frame %.0f at worst at 60 frames/s, frame %.0f at 144", slow.most, fast.most);

    const Marksmanship shooting = measure_marksmanship(trial);
    table_row("A volley at the lead marker, on a target coasting at 500 m",
              "hits, and is seen to hit",
              shooting.hit == shooting.volleys && shooting.seen == shooting.volleys &&
                  shooting.confirmed == shooting.volleys,
              "of %u, %u hit, %u seen to, %u confirmed", shooting.volleys, shooting.hit,
              shooting.seen, shooting.confirmed);

    const Strikes asteroids = measure_asteroid_strikes(trial);
    table_row("Asteroids that hit the pilot, deflected 0.3 to 0.6 s before", "99% drawn there",
              mostly_drawn(asteroids), "%u of %u", asteroids.drawn, asteroids.count);
}

static void print_default_match(const Trial *trial)
{
    const Fight fight = measure_fight(
        trial, (FightDef){.pilots = 16, .watched = 8, .spectator = true, .link = POOR_LINK});
    table_row("Shots that hit the pilot, fired over 0.3 s before", "99% drawn there",
              mostly_drawn(fight.shots), "%u of %u", fight.shots.drawn, fight.shots.count);
    table_row("Correction of the own ship when nothing hit it", "under 5 cm",
              fight.correction.p99 < 0.05 && fight.own_error.p99 < 0.05,
              "%.1f cm; drawn %.1f cm from the server's", 100 * fight.correction.p99,
              100 * fight.own_error.p99);
    const Likeness *seen = &fight.piloting;
    table_row("Ships within 500 m, as a pilot sees them", "under 1.5 m and 15 degrees",
              seen->distance.p99 < 1.5 && seen->angle.p99 < 15, "%.2f m, %.1f degrees",
              seen->distance.p99, seen->angle.p99);
    table_row("Their movement in a frame, beyond the true one", "under 0.25 m",
              seen->jump.p99 < 0.25, "%.2f m; %.2f m at worst", seen->jump.p99, seen->jump.most);
    seen = &fight.spectating;
    table_row("The same ships, as a spectator sees them", "under 0.1 m and 1 degree, 120 ms behind",
              seen->distance.p99 < 0.1 && seen->angle.p99 < 1 &&
                  fight.spectator_delay_s.most <= 0.12,
              "%.3f m, %.2f degrees, %.0f ms at most", seen->distance.p99, seen->angle.p99,
              1000 * fight.spectator_delay_s.most);
    table_row("Inputs that miss their tick", "under 0.5%, with a margin under 60 ms",
              fight.missed_inputs < 0.005 && fight.input_margin_s < 0.06, "%.2f%%, %.0f ms",
              100 * fight.missed_inputs, 1000 * fight.input_margin_s);
}

static void print_rough_matches(const Trial *trial)
{
    Fight fight = measure_fight(trial, (FightDef){.pilots = 16, .watched = 8, .link = BAD_LINK});
    table_row("The bad link: correction of the own ship", "under 10 cm",
              fight.correction.p99 < 0.1 && fight.own_error.p99 < 0.1,
              "%.1f cm; drawn %.1f cm from the server's", 100 * fight.correction.p99,
              100 * fight.own_error.p99);
    table_row("Ships within 500 m", "under 3 m", fight.piloting.distance.p99 < 3, "%.2f m",
              fight.piloting.distance.p99);
    table_row("Inputs that miss their tick", "under 1%; nobody dropped",
              fight.missed_inputs < 0.01 && fight.dropped == 0, "%.2f%%; %u dropped",
              100 * fight.missed_inputs, fight.dropped);

    fight = measure_fight(
        trial, (FightDef){.pilots = 16, .watched = 8, .link = POOR_LINK, .stall_s = 0.2});
    table_row("The poor link, and a server that stalls for 0.2 s in every 10: ships within 500 m",
              "under 1.5 m, and 0.25 m in a frame",
              fight.piloting.distance.p99 < 1.5 && fight.piloting.jump.p99 < 0.25,
              "%.2f m, and %.2f m in a frame; %.2f m at worst", fight.piloting.distance.p99,
              fight.piloting.jump.p99, fight.piloting.jump.most);
}

static void print_floods(Trial trial)
{
    static const char *const STOPS[FLOOD_KIND_COUNT] = {
        [FLOOD_CONNECTS] = "ENet's first datagram",
        [FLOOD_INITIATIONS] = "Noise's first datagram",
        [FLOOD_COOKIES] = "The cookie, so that the server works out the keys",
        [FLOOD_SILENCE] = "A plain connection that never says hello"};
    trial.rig.medium = MEDIUM_UDP; /* for the system's share of the cost */
    trial.duration_s = 10;
    const Flooded calm = measure_flood(&trial, FLOOD_CONNECTS, 0);
    table_row("No flood", "", calm.dropped == 0, "%.2f s; %.1f ms, %.1f at worst", calm.playing_s,
              1000 * calm.tick_s.mean, 1000 * calm.tick_s.most);
    for (FloodKind kind = 0; kind < FLOOD_KIND_COUNT; kind++) {
        const Flooded flooded = measure_flood(&trial, kind, 1000);
        table_row(STOPS[kind], "at most 0.5 s later; no tick over 16.7 ms",
                  flooded.playing_s <= calm.playing_s + 0.5 && flooded.dropped == 0 &&
                      flooded.tick_s.most <= TICK_SECONDS,
                  "%.2f s; %.1f ms, %.1f at worst", flooded.playing_s, 1000 * flooded.tick_s.mean,
                  1000 * flooded.tick_s.most);
    }
}

static void print_default_load(const Trial *trial)
{
    /* Without loss, so that all that is sent is counted. */
    LinkConditions link = POOR_LINK;
    link.loss = 0;
    Fight fight = measure_fight(trial, (FightDef){.pilots = 16, .link = link});
    table_row(
        "Default match, 16 fighters", "80 kbit/s down, 64 up; datagrams of at most 1,200 bytes",
        fight.kbit_down <= 80 && fight.kbit_up <= 64 && fight.dropped == 0 &&
            fight.largest_datagram <= 1200,
        "%.1f down, %.1f up; %zu bytes", fight.kbit_down, fight.kbit_up, fight.largest_datagram);

    link = POOR_LINK;
    link.bits_per_second = 48e3;
    fight = measure_fight(trial, (FightDef){.pilots = 16, .watched = 4, .link = link});
    table_row("The same on links capped at 48 kbit/s", "the server backs off, and play goes on",
              fight.dropped == 0 && fight.kills > 0 && fight.missed_inputs < 0.02 &&
                  fight.snapshots_per_second > 10,
              "%.1f kbit/s down, %.0f snapshots/s, %.2f%% of inputs missed, ships within %.1f m, "
              "%u kills, %u dropped",
              fight.kbit_down, fight.snapshots_per_second, 100 * fight.missed_inputs,
              fight.piloting.distance.p99, fight.kills, fight.dropped);
}

static void print_heavy_load(const Trial *trial)
{
    const Rules *rules = &trial->rig.server.rules;
    LinkConditions link = POOR_LINK;
    link.loss = 0;
    const Fight fight =
        measure_fight(trial, (FightDef){.pilots = 16,
                                        .link = link,
                                        .fleet = stock_fleet(&rules->catalogue, rules->max_parts,
                                                             CLASS_LIMITS[CLASS_HEAVY])});
    table_row("16 heavy stock ships, with missiles", "100 kbit/s down",
              fight.kbit_down <= 100 && fight.missiles > 0 && fight.dropped == 0,
              "%.1f down, %.1f up; %u missiles launched", fight.kbit_down, fight.kbit_up,
              fight.missiles);
}

static void print_modes(Trial trial)
{
    trial.rig.server.bots = 16;
    for (Mode mode = MODE_ORBIT; mode < MODE_COUNT; mode++) {
        trial.rig.server.rules.round.mode = mode;
        const ModeCost cost = measure_mode(&trial, 4, 2, POOR_LINK);
        const ModeCost released = measure_mode(&trial, 4, 1, POOR_LINK);
        const double error = cost.error.count > 0 ? cost.error.p99 : 0;
        table_row(MODE_NAMES[mode], "5 kbit/s; drawn within 1 m",
                  cost.objective_kbit + cost.score_kbit <= 5 && released.score_kbit <= 5 &&
                      error < 1,
                  "%.1f + %.1f kbit/s, or %.1f in protocol 1; %.2f m", cost.objective_kbit,
                  cost.score_kbit, released.score_kbit, error);
    }
}

static void print_large_load(Trial trial, uint32_t pilots)
{
    trial.rig.server.max_players = trial.rig.server.bots = 256;
    trial.rig.server.asteroid_count = 10000;
    trial.duration_s = 40;
    const Joining joining = measure_joining(&trial);
    table_row("Joining a match of 256 ships and 10,000 asteroids",
              "flying, with all within 500 m known, in 2 s; everything in 30 s",
              joining.flying_s <= 2 && joining.everything_s <= 30, "%.2f s; %.1f s",
              joining.flying_s, joining.everything_s);

    LinkConditions link = POOR_LINK;
    link.loss = 0;
    trial.duration_s = 20;
    const Fight fight =
        measure_fight(&trial, (FightDef){.pilots = pilots, .watched = 2, .link = link});
    table_row("Playing in it", "256 kbit/s down; nobody dropped; datagrams of at most 1,200 bytes",
              fight.kbit_down <= 256 && fight.dropped == 0 && fight.largest_datagram <= 1200,
              "%.1f kbit/s; %u of %u dropped; %zu bytes; ships within %.2f m", fight.kbit_down,
              fight.dropped, pilots, fight.largest_datagram, fight.piloting.distance.p99);
}

int main(int argc, char **argv)
{
    enum {
        ALL,
        FEEL,
        ROUGH,
        LOAD,
        HEAVY,
        LARGE,
        MODES,
        FLOOD
    };
    static const char *const PARTS[] = {"all",   "feel",  "rough", "load", "heavy",
                                        "large", "modes", "flood", NULL};
    Trial trial = {.rig = rig_steady_def(MEDIUM_SIMULATED)};
    int part = ALL;
    uint32_t pilots = 0;
    bool udp = false;
    const Option options[] = {
        {"only", "PART", "the part to measure", .choice = &part, .choices = PARTS},
        {"udp", NULL, "go through loopback sockets", .on = &udp},
        {"real-time", NULL, "keep to the wall clock", .on = &trial.rig.real_time},
        {"seed", "N", "of the match and the links", .number = &trial.rig.server.seed},
        {"duration", "T", "of each small trial", .duration_s = &trial.duration_s,
         .fallback = "120"},
        {"pilots", "N", "clients among the 256 ships", .count = &pilots, .min = 2, .max = 256,
         .fallback = "256"},
    };
    const Command command = {.name = "netcode",
                             .version = "",
                             .summary = "Measures the netcode against its targets.",
                             .options = options,
                             .option_count = COUNT_OF(options)};
    int status = EXIT_SUCCESS;
    if (!command_start(&command, argc, argv, &status)) {
        return status;
    }
    trial.rig.medium = udp ? MEDIUM_UDP : MEDIUM_SIMULATED;
    if (part == ALL || part == FEEL) {
        table_begin("On the poor link");
        print_drills(&trial);
        print_default_match(&trial);
    }
    if (part == ALL || part == ROUGH) {
        table_begin("In worse conditions");
        print_rough_matches(&trial);
    }
    if (part == ALL || part == LOAD || part == HEAVY || part == LARGE) {
        table_begin("Load");
    }
    if (part == ALL || part == LOAD) {
        print_default_load(&trial);
    }
    if (part == ALL || part == HEAVY) {
        print_heavy_load(&trial);
    }
    if (part == ALL || part == LARGE) {
        print_large_load(trial, pilots);
    }
    if (part == ALL || part == MODES) {
        table_begin("Objectives and scores, with 16 ships, in");
        print_modes(trial);
    }
    if (part == ALL || part == FLOOD) {
        table_begin("1,000 handshakes a second that stop at");
        print_floods(trial);
    }
    return table_exit_status();
}
