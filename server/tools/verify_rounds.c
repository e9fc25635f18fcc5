#include "server/tools/verify_rounds.h"

#include "protocol/wire/text.h"
#include "server/core/round_json.h"

/* Leaves `players` at the records that follow it. */
static bool find_record(ReplayRounds *rounds, const World *world, ReplayResult *result,
                        Bytes *players)
{
    ReplayReader *reader = rounds->records;
    for (; rounds->next_block < reader->blocks.count; rounds->next_block++) {
        Error error;
        *result = (ReplayResult){0};
        if (reader->blocks.items[rounds->next_block].label.kind == BLOCK_RESULT &&
            replay_unpack(reader, rounds->next_block, players, &error) &&
            fields_take(players, describe_result, result, &error) && result->tick >= world->tick) {
            return result->tick == world->tick;
        }
    }
    return false;
}

static void take_figures(PlayerReport *player, const Seat *seat)
{
    player->team = seat->team;
    player->score = seat->score;
    player->kills = seat->kills;
    player->deaths = seat->deaths;
    player->assists = seat->assists;
    player->progress = seat->progress;
}

/* Every pilot of the world is listed once, whatever the record says. */
static PlayerList list_players(const World *world, const ReplayResult *result, Bytes records)
{
    PlayerList players = {0};
    bool *listed = memory_allocate(world->def.seat_count, sizeof(bool));
    for (uint32_t i = 0; i < result->seated + result->leavers; i++) {
        ReplayResultPlayer record = {0};
        if (!fields_take(&records, describe_result_player, &record, &(Error){""})) {
            break;
        }
        SeatNews news = record.news;
        news.team = news.team < TEAM_COUNT ? news.team : TEAM_NONE;
        PlayerReport player = player_report_of(i < result->seated ? news.seat : NO_SEAT, &news);
        player.attendance.ticks[player.team] = record.fight_ticks;
        player.left = player.seat == NO_SEAT;
        if (player.left) {
            LIST_APPEND(players, player);
        } else if (player.seat < world->def.seat_count && world->seats[player.seat].taken &&
                   !listed[player.seat]) {
            listed[player.seat] = true;
            take_figures(&player, &world->seats[player.seat]);
            LIST_APPEND(players, player);
        }
    }
    for (SeatId seat = 0; seat < world->def.seat_count; seat++) {
        if (world->seats[seat].taken && !world->seats[seat].raid.is_raider && !listed[seat]) {
            PlayerReport player = {.seat = seat};
            snprintf(player.name, NAME_SIZE, "Seat %u", seat);
            take_figures(&player, &world->seats[seat]);
            LIST_APPEND(players, player);
        }
    }
    free(listed);
    return players;
}

static void close_round(ReplayRounds *rounds, const World *world)
{
    ReplayResult result;
    Bytes records;
    if (!find_record(rounds, world, &result, &records)) {
        rounds->unrecorded++;
        return;
    }
    const uint64_t fight_ticks =
        rounds->fight_start_tick > 0 ? world->tick - rounds->fight_start_tick : result.fight_ticks;
    RoundReport report = {.rules = world->def.rules.round,
                          .round = world->round,
                          .seconds = (double)fight_ticks / TICKS_PER_SECOND};
    PlayerList players = list_players(world, &result, records);
    for (uint32_t i = 0; i < players.count; i++) {
        if (!players.items[i].left && players.items[i].seat == world->round.winner) {
            text_copy(report.winner, NAME_SIZE, players.items[i].name);
        }
    }
    json_array_append_new(rounds->rounds, round_result_json(&report, &players));
    free(players.items);
}

bool replay_rounds_watch(void *context, const World *world, const TickInputs *inputs)
{
    ReplayRounds *rounds = context;
    const Round *is = &world->round;
    if (is->number != rounds->was.number) {
        rounds->fight_start_tick = 0;
    }
    if (inputs != NULL && round_has_entered(is, &rounds->was, ROUND_FIGHT)) {
        rounds->fight_start_tick = world->tick;
    } else if (inputs != NULL && round_has_entered(is, &rounds->was, ROUND_RESULTS)) {
        close_round(rounds, world);
    }
    rounds->was = *is;
    return true;
}
