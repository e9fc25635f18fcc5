#include <stdio.h>
#include <string.h>

#include "protocol/query/query.h"
#include "shared/base/memory.h"
#include "shared/math/random.h"
#include "tests/support/suite.h"

#define MARK "\xff\xff\xff\xff"
#define BYTES(literal) ((Bytes){(const uint8_t *)(literal), sizeof(literal) - 1})

static const ServerInfo INFO = {.name = "Café",
                                .map = "station-2",
                                .mode = "teams",
                                .version = "1.2",
                                .rules = "standard",
                                .ship_class = "light",
                                .max_cost = 500,
                                .max_parts = 256,
                                .protocol = 3,
                                .instance = 4000000000,
                                .people = 2,
                                .bots = 5,
                                .max_players = 32,
                                .needs_password = true,
                                .has_teams = true};

static size_t count_of(const QueryPacket *packet, char character)
{
    size_t count = 0;
    for (size_t i = 0; i < packet->size; i++) {
        count += packet->bytes[i] == (uint8_t)character;
    }
    return count;
}

START_TEST(reads_the_queries_that_monitors_send)
{
    Query query;
    ck_assert(query_read(BYTES(MARK "getinfo\n"), &query) && !query.wants_players);
    ck_assert(query_read(BYTES(MARK "getstatus"), &query) && query.wants_players);
    ck_assert(query_read(BYTES(MARK "getstatus\0"), &query) && query.challenge[0] == '\0');
    ck_assert(query_read(BYTES(MARK "getinfo xxx\n"), &query));
    ck_assert_str_eq(query.challenge, "xxx");
}

START_TEST(ignores_everything_else)
{
    Query query;
    ck_assert(!query_read(BYTES(""), &query));
    ck_assert(!query_read(BYTES("getinfo\n"), &query));
    ck_assert(!query_read(BYTES(MARK "getinfos"), &query));
    ck_assert(!query_read(BYTES(MARK "getinfo a\\clients\\99"), &query));
    /* Two servers must not be able to keep each other talking. */
    const QueryPacket reply = query_write_reply(&(Query){0}, &INFO, NULL, 0);
    ck_assert(!query_read((Bytes){reply.bytes, reply.size}, &query));
    char long_challenge[200] = MARK "getinfo ";
    memset(long_challenge + 12, 'x', 150);
    ck_assert(!query_read((Bytes){(uint8_t *)long_challenge, strlen(long_challenge)}, &query));
}

START_TEST(a_status_reply_has_these_bytes)
{
    const QueryPlayer players[] = {{"Ann", 7, 25}, {"Bot 2", 0, 0}};
    const QueryPacket reply = query_write_reply(&(Query){true, "c1"}, &INFO, players, 2);
    const char expected[] = MARK
        "statusResponse\n\\sv_hostname\\Café\\gamename\\Dogfight\\mapname\\station-2"
        "\\gametype\\teams\\version\\1.2\\clients\\7\\g_humanplayers\\2\\bots\\5\\sv_maxclients\\32"
        "\\g_needpass\\1\\protocol\\3\\instance\\4000000000\\g_gametype\\3"
        "\\max_cost\\500\\max_parts\\256\\rules\\standard\\class\\light"
        "\\challenge\\c1\n7 25 \"Ann\"\n0 0 \"Bot 2\"\n";
    ck_assert_uint_eq(reply.size, strlen(expected));
    ck_assert_mem_eq(reply.bytes, expected, reply.size);
}

START_TEST(info_reads_back_and_other_games_do_not)
{
    const QueryPacket reply = query_write_reply(&(Query){false, "42"}, &INFO, NULL, 0);
    ServerInfo info;
    char challenge[QUERY_CHALLENGE_SIZE];
    ck_assert(query_read_info((Bytes){reply.bytes, reply.size}, &info, challenge));
    ck_assert_str_eq(challenge, "42");
    ck_assert_mem_eq(&info, &INFO, offsetof(ServerInfo, has_teams) + 1);
    ck_assert(!query_read_info(BYTES(MARK "infoResponse\n\\hostname\\A\\gamename\\baseq3"), &info,
                               challenge));
}

START_TEST(a_released_server_tells_of_no_limits)
{
    ServerInfo info = INFO;
    char challenge[QUERY_CHALLENGE_SIZE];
    ck_assert(query_read_info(BYTES(MARK "infoResponse\n\\hostname\\A\\gamename\\Dogfight"), &info,
                              challenge));
    ck_assert(info.max_cost == 0 && info.max_parts == 0);
    ck_assert(info.rules[0] == '\0' && info.ship_class[0] == '\0');
}

START_TEST(no_name_adds_a_field_or_a_player_or_outgrows_a_datagram)
{
    static const char MARKS[] = "\\\"\n^1a \xff";
    const QueryPacket clean = query_write_reply(&(Query){.wants_players = true}, &INFO, NULL, 0);
    Random random = {3};
    for (int round = 0; round < 500; round++) {
        ServerInfo info = INFO;
        for (uint32_t i = 0, length = random_below(&random, NAME_SIZE); i < length; i++) {
            info.name[i] = MARKS[random_below(&random, sizeof MARKS - 1)];
        }
        QueryPlayer players[200];
        const uint32_t count = random_below(&random, COUNT_OF(players));
        for (uint32_t i = 0; i < count; i++) {
            players[i] = (QueryPlayer){info.name, i, 1};
        }
        const QueryPacket reply =
            query_write_reply(&(Query){.wants_players = true}, &info, players, count);
        const size_t listed = count_of(&reply, '\n') - 2;
        ck_assert_uint_eq(count_of(&reply, '\\'), count_of(&clean, '\\'));
        ck_assert_uint_eq(count_of(&reply, '"'), 2 * listed);
        ck_assert(listed == count || (listed < count && reply.size > MAX_DATAGRAM_SIZE - 80));
        ck_assert(reply.size <= MAX_DATAGRAM_SIZE && reply.bytes[reply.size - 1] == '\n');
    }
}

TEST_MAIN(reads_the_queries_that_monitors_send, ignores_everything_else,
          a_status_reply_has_these_bytes, info_reads_back_and_other_games_do_not,
          a_released_server_tells_of_no_limits,
          no_name_adds_a_field_or_a_player_or_outgrows_a_datagram)
