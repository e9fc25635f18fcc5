#include "protocol/messages/leaderboard.h"

#include <stdio.h>

#include "protocol/messages/describe.h"

RatingText leaderboard_rating_text(const LeaderboardRow *row)
{
    RatingText rating = {"unrated"};
    if (row->rating > 0) {
        snprintf(rating.text, sizeof rating.text, "%u%s", row->rating, row->provisional ? "?" : "");
    }
    return rating;
}

RatingText leaderboard_change_text(const Leaderboard *board)
{
    RatingText change;
    snprintf(change.text, sizeof change.text, "Your rating: %.16s (%+.0f), rank %u of %u",
             leaderboard_rating_text(&board->own).text,
             (double)board->own.rating - board->rating_before, board->own.rank,
             board->player_count);
    return change;
}

static void describe_row(Fields *fields, void *subject)
{
    LeaderboardRow *row = subject;
    row->rank = field_count(fields, "rank", row->rank, 0, UINT32_MAX);
    field_label(fields, "name", row->name, sizeof row->name);
    row->rating = field_count(fields, "rating", row->rating, 0, UINT32_MAX);
    row->provisional = field_flag(fields, "provisional", row->provisional);
    row->rounds = field_count(fields, "rounds", row->rounds, 0, UINT32_MAX);
    row->wins = field_count(fields, "wins", row->wins, 0, UINT32_MAX);
    row->kills = field_count(fields, "kills", row->kills, 0, UINT32_MAX);
    row->deaths = field_count(fields, "deaths", row->deaths, 0, UINT32_MAX);
    row->assists = field_count(fields, "assists", row->assists, 0, UINT32_MAX);
    row->seconds = field_count(fields, "seconds", row->seconds, 0, UINT32_MAX);
}

void describe_leaderboard(Fields *fields, void *subject)
{
    Leaderboard *board = subject;
    board->player_count = field_count(fields, "players", board->player_count, 0, UINT32_MAX);
    board->top_count =
        field_list(fields, "top",
                   (MapList){board->top, sizeof(LeaderboardRow), board->top_count, 0,
                             LEADERBOARD_TOP, .describe = describe_row, .drops_excess = true});
    field_map(fields, "own", describe_row, &board->own);
    board->rated_round = field_count(fields, "round", board->rated_round, 0, UINT32_MAX);
    board->rating_before = field_count(fields, "before", board->rating_before, 0, UINT32_MAX);
}
