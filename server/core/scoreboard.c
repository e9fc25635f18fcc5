#include "server/core/scoreboard.h"

#include "protocol/messages/scores.h"

enum {
    LIST_INTERVAL_TICKS = TICKS_PER_SECOND,     /* at least */
    LIST_BYTES_PER_SECOND = 60,                 /* so a crowd's longer list is sent less often */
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
            previous =
                seat_score_code(&stream, previous, (SeatScore){seat, row->score, row->stage}).seat;
        }
    }
    if (previous == NO_SEAT) {
        return;
    }
    seat_score_code(&stream, previous, (SeatScore){.seat = NO_SEAT});
    Message list = {MESSAGE_SCORES, .scores = {buffer, bits_size(&stream)}};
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
    const size_t ticks = list.scores.size * TICKS_PER_SECOND / LIST_BYTES_PER_SECOND;
    board->next_list_tick =
        board->seats->world->tick + (ticks > LIST_INTERVAL_TICKS ? ticks : LIST_INTERVAL_TICKS);
}

/* False if no seat's is owed. */
static bool send_one_as_news(Scoreboard *board)
{
    const Connections *connections = board->seats->connections;
    for (uint32_t i = 0; i < board->seats->count; i++) {
        const SeatId seat = (board->next_as_news + i) % board->seats->count;
        if (!board->rows[seat].owed_as_news) {
            continue;
        }
        for (PeerId peer = 0; peer < connections->capacity; peer++) {
            Connection *connection = &connections->items[peer];
            if (connection->joined && !connection->channel.protocol->has_objectives) {
                connection->stale_seats[seat] = true;
            }
        }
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
    if (new_stage && player != NULL && player->connection != NULL) {
        player->connection->stale_seats[seat] = true; /* their game times each gate by it */
    }
    if (news->kills != row->kills) { /* its whole news is on the way */
        row->owed = row->owed_as_news = false;
    } else if (news->score != row->score || new_stage) {
        row->owed = row->owed_as_news = true;
    }
    row->score = news->score;
    row->stage = news->progress.stage;
    row->kills = news->kills;
}

void scoreboard_follow_step(Scoreboard *board)
{
    const World *world = board->seats->world;
    for (SeatId seat = 0; seat < board->seats->count; seat++) {
        follow_seat(board, seat);
    }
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
