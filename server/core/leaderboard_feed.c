#include "server/core/leaderboard_feed.h"

enum {
    PLAYERS_PER_CALL = 4, /* of 1.2 kB each, so that a crowd's do not all fall in one tick */
    FIRST_PROTOCOL_WITH_LEADERBOARD = 2,
};

static void tell(Player *player, Message *message, uint32_t round_number)
{
    const Leaderboard *board = &message->leaderboard;
    Channel *channel = &player->connection->channel;
    if (channel->protocol->version >= FIRST_PROTOCOL_WITH_LEADERBOARD) {
        channel_send(channel, message);
    } else if (board->rated_round == round_number && player->rating_round != round_number) {
        player->rating_round = round_number;
        channel_notify(channel, leaderboard_change_text(board).text);
    }
}

void leaderboard_feed(const PlayerRoster *roster, uint32_t edition, LeaderboardSource *source,
                      void *context)
{
    for (uint32_t i = 0, told = 0; i < roster->capacity && told < PLAYERS_PER_CALL; i++) {
        Player *player = &roster->players[i];
        Connection *connection = player->present ? player->connection : NULL;
        if (connection != NULL && connection->leaderboard_edition != edition &&
            connection->replicator != NULL && channel_has_room(&connection->channel)) {
            Message message = {MESSAGE_LEADERBOARD, .leaderboard = {0}};
            source(context, player->public_key, &message.leaderboard);
            tell(player, &message, roster->world->round.number);
            connection->leaderboard_edition = edition;
            told++;
        }
    }
}
