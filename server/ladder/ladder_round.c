#include "server/ladder/ladder_round.h"

#include <math.h>
#include <string.h>

#include "protocol/wire/text.h"
#include "shared/game/modes/mode.h"

#define LEAST_SHARE 0.25 /* of the fight: less says too little of a pilot */
#define WHOLE_SHARE 0.9  /* this much counts as all, so that a slow start breaks no tie */
#define FINISHED 1e12    /* above any count of gates, with room for any time in ticks */

/* The gaps are about those of the bots' duels, in docs/balance.md. */
static const Rating BOT_RATINGS[BOT_SKILL_COUNT] = {{1100, 100}, {1500, 100}, {1650, 100}};

static bool has_won(const Round *round, const PlayerReport *player)
{
    return !player->left && round_was_won_by(round, player->seat, player->team);
}

/* Alone, it is the rate of scoring: so coming late costs nothing, and leaving saves nothing. */
static double performance_of(const RoundReport *report, const PlayerReport *player, Team team,
                             double share)
{
    const Round *round = &report->round;
    if (team != TEAM_NONE) {
        return team == round->winning_team ? HUGE_VAL : round->team_scores[team];
    }
    if (has_won(round, player)) {
        return HUGE_VAL;
    }
    if (mode_def(report->rules.mode)->timed) {
        const StageProgress *progress = &player->progress;
        return progress->time_ticks > 0 ? FINISHED - progress->time_ticks : progress->stage;
    }
    return player->score / share;
}

/* The server's own machine is not one: whoever plays there can edit the file. */
static uint64_t household_of(Address address)
{
    const bool loopback = address_is_ipv4(address) && address_ipv4_host(address) >> 24 == 127;
    return loopback ? 0 : address_origin(address); /* which is 0 for ::1, and for a bot */
}

static Contender contender_of(const RoundReport *report, const PlayerReport *player, bool is_rated)
{
    const double flown =
        attendance_ticks(&player->attendance) / scalar_max(report->seconds * TICKS_PER_SECOND, 1);
    if (!is_rated || flown < LEAST_SHARE) {
        return (Contender){0};
    }
    const double share = flown < WHOLE_SHARE ? flown : 1;
    const Team team = attendance_team(&player->attendance);
    return (Contender){.rating = player->bot ? BOT_RATINGS[report->bot_skill] : NEW_RATING,
                       .anchored = player->bot,
                       .team = team,
                       .performance = performance_of(report, player, team, share),
                       .share = share,
                       .household = household_of(player->address)};
}

/* Pilots who all fly together have no rivals, and a round with no score has no order. */
static bool round_is_rated(const RoundReport *report, const PlayerList *players)
{
    bool scored = false;
    for (uint32_t i = 0; i < players->count; i++) {
        scored |= players->items[i].score > 0;
    }
    for (int team = 0; team < TEAM_COUNT; team++) {
        scored |= report->round.team_scores[team] > 0;
    }
    return scored && !mode_def(report->rules.mode)->cooperative;
}

/* People by key, and then bots. Of one key's seats, the longest held comes first. */
static int compare_players(const void *left, const void *right)
{
    const PlayerReport *a = *(const PlayerReport *const *)left;
    const PlayerReport *b = *(const PlayerReport *const *)right;
    const int by_key =
        a->bot != b->bot ? a->bot - b->bot : memcmp(a->public_key, b->public_key, PUBLIC_KEY_SIZE);
    const uint32_t a_ticks = attendance_ticks(&a->attendance);
    const uint32_t b_ticks = attendance_ticks(&b->attendance);
    return by_key != 0 ? by_key : (a_ticks < b_ticks) - (a_ticks > b_ticks);
}

/* Two games may share a key. Their figures add up, and the first is the one that is rated. */
static void add_person(LadderRound *round, const RoundReport *report, const PlayerReport *player,
                       bool is_rated)
{
    const uint32_t count = round->entries.count;
    if (count == 0 ||
        memcmp(round->entries.items[count - 1].key, player->public_key, PUBLIC_KEY_SIZE) != 0) {
        Entry entry = {.totals.rounds = 1};
        memcpy(entry.key, player->public_key, PUBLIC_KEY_SIZE);
        text_copy(entry.name, NAME_SIZE, player->name);
        LIST_APPEND(round->entries, entry);
        LIST_APPEND(round->contenders, contender_of(report, player, is_rated));
    }
    Totals *totals = &round->entries.items[round->entries.count - 1].totals;
    totals->wins |= has_won(&report->round, player);
    totals->kills += player->kills;
    totals->deaths += player->deaths;
    totals->assists += player->assists;
    totals->ticks += attendance_ticks(&player->attendance);
}

LadderRound ladder_round_create(const RoundReport *report, const PlayerList *players, int64_t time)
{
    LadderRound round = {.number = report->round.number, .time = time};
    unguessable_bytes(&round.token, sizeof round.token);
    const PlayerReport **sorted =
        (const PlayerReport **)memory_allocate(players->count, sizeof(PlayerReport *));
    for (uint32_t i = 0; i < players->count; i++) {
        sorted[i] = &players->items[i];
    }
    qsort((void *)sorted, players->count, sizeof(PlayerReport *), compare_players);
    const bool is_rated = round_is_rated(report, players);
    for (uint32_t i = 0; i < players->count; i++) {
        if (sorted[i]->bot) {
            LIST_APPEND(round.contenders, contender_of(report, sorted[i], is_rated));
        } else {
            add_person(&round, report, sorted[i], is_rated);
        }
    }
    free((void *)sorted);
    return round;
}

void ladder_round_free(LadderRound *round)
{
    free(round->entries.items);
    free(round->contenders.items);
    *round = (LadderRound){0};
}

void ladder_round_remove(LadderRound *round, const uint8_t key[PUBLIC_KEY_SIZE])
{
    for (uint32_t i = 0; i < round->entries.count; i++) {
        Entry *entry = &round->entries.items[i];
        Contender *contender = &round->contenders.items[i];
        if (memcmp(entry->key, key, PUBLIC_KEY_SIZE) == 0) {
            memmove(entry, entry + 1, (--round->entries.count - i) * sizeof *entry);
            memmove(contender, contender + 1, (--round->contenders.count - i) * sizeof *contender);
            return;
        }
    }
}
