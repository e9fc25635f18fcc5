#include "server/core/scoreboard.h"

#include "protocol/messages/scores.h"
#include "shared/game/modes/mode.h"

enum {
    LIST_INTERVAL_TICKS = TICKS_PER_SECOND,     /* at least */
    LIST_BYTES_PER_SECOND = 60,                 /* and in a crowd, one more for each pilot */
    NEWS_INTERVAL_TICKS = TICKS_PER_SECOND / 2, /* for one seat's, of about 170 bytes */
};

void scoreboard_init(Scoreboard *board, const PlayerRoster *roster)
{
    *board = (Scoreboard){.roster = roster,
                          .seats = roster->seats,
                          .rows = memory_allocate(roster->seats->count, sizeof(ScoreboardRow))};
}

void scoreboard_free(Scoreboard *board)
{
    free(board->rows);
}

static bool is_crowd(const Scoreboard *board)
{
    return board->pilot_count > CROWD_SIZE;
}

static void send_list_to(const Scoreboard *board, Connection *connection, Message *list)
{
    if (connection->replicator != NULL) {
        channel_send(&connection->channel, list);
        return;
    }
    /* It is due a welcome, and may have nowhere to put them before that. */
    for (SeatId seat = 0; seat < board->seats->count; seat++) {
        connection->stale_seats[seat] |= board->rows[seat].owed;
    }
}

static void send_list(Scoreboard *board)
{
    uint8_t buffer[MAX_SCORES_SIZE];
    BitStream stream = bits_writer(buffer, sizeof buffer);
    SeatId previous = NO_SEAT;
    for (SeatId seat = 0; seat < board->seats->count; seat++) {
        const ScoreboardRow *row = &board->rows[seat];
        if (row->owed) {
            const SeatScore score = {seat,       row->score,  row->stage,
                                     row->kills, row->deaths, row->assists};
            previous = seat_score_code(&stream, previous, score, board->owes_tallies).seat;
        }
    }
    if (previous == NO_SEAT) {
        return;
    }
    seat_score_code(&stream, previous, (SeatScore){.seat = NO_SEAT}, board->owes_tallies);
    Message list = {board->owes_tallies ? MESSAGE_TALLIES : MESSAGE_SCORES,
                    .scores = {buffer, bits_size(&stream)}};
    board->owes_tallies = false;
    const Connections *connections = board->seats->connections;
    for (PeerId peer = 0; peer < connections->capacity; peer++) {
        Connection *connection = &connections->items[peer];
        if (connection->joined && connection->channel.protocol->has_objectives) {
            send_list_to(board, connection, &list);
        }
    }
    for (SeatId seat = 0; seat < board->seats->count; seat++) {
        board->rows[seat].owed = false;
    }
    const size_t rate = LIST_BYTES_PER_SECOND + (is_crowd(board) ? board->pilot_count : 0);
    const size_t ticks = list.scores.size * TICKS_PER_SECOND / rate;
    board->next_list_tick =
        board->seats->world->tick + (ticks > LIST_INTERVAL_TICKS ? ticks : LIST_INTERVAL_TICKS);
}

static void tell_those_without_lists(const Scoreboard *board, SeatId seat)
{
    const Connections *connections = board->seats->connections;
    for (PeerId peer = 0; peer < connections->capacity; peer++) {
        Connection *connection = &connections->items[peer];
        if (connection->joined && !connection->channel.protocol->has_objectives) {
            connection->stale_seats[seat] = true;
        }
    }
}

/* False if no seat's is owed. */
static bool send_one_as_news(Scoreboard *board)
{
    for (uint32_t i = 0; i < board->seats->count; i++) {
        const SeatId seat = (board->next_as_news + i) % board->seats->count;
        if (!board->rows[seat].owed_as_news) {
            continue;
        }
        tell_those_without_lists(board, seat);
        board->rows[seat].owed_as_news = false;
        board->next_as_news = seat + 1;
        return true;
    }
    return false;
}

static void follow_seat(Scoreboard *board, SeatId seat)
{
    ScoreboardRow *row = &board->rows[seat];
    const SeatNews *news = &board->seats->occupants[seat].news;
    const Player *player = board->roster->by_seat[seat];
    const bool new_stage = news->progress.stage != row->stage;
    const bool new_tally =
        news->kills != row->kills || news->deaths != row->deaths || news->assists != row->assists;
    if ((new_stage || new_tally) && player != NULL && player->connection != NULL) {
        player->connection->stale_seats[seat] = true; /* their game times each gate by it */
    }
    if (new_tally && (is_crowd(board) || world_mode(board->seats->world)->cooperative)) {
        tell_those_without_lists(board, seat);
        row->owed = board->owes_tallies = true;
    } else if (new_tally) {
        connections_mark_seat_stale(board->seats->connections, seat);
        row->owed = row->owed_as_news = false;
    } else if (news->score != row->score || new_stage) {
        row->owed = row->owed_as_news = true;
    }
    row->score = news->score;
    row->stage = news->progress.stage;
    row->kills = news->kills;
    row->deaths = news->deaths;
    row->assists = news->assists;
}

void scoreboard_follow_step(Scoreboard *board)
{
    const World *world = board->seats->world;
    uint32_t pilot_count = 0;
    for (SeatId seat = 0; seat < board->seats->count; seat++) {
        follow_seat(board, seat);
        pilot_count += board->seats->occupants[seat].news.present;
    }
    board->pilot_count = pilot_count;
    /* The final scores, and the next round's zeros, do not wait. */
    const bool hurries =
        world->round.phase != ROUND_FIGHT || world->round.number != board->round_number;
    board->round_number = world->round.number;
    if (hurries || world->tick >= board->next_list_tick) {
        send_list(board);
    }
    if (hurries || world->tick % NEWS_INTERVAL_TICKS == 0) {
        while (send_one_as_news(board) && hurries) {
        }
    }
}
