#include "protocol/query/query.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "protocol/wire/text.h"
#include "shared/base/number.h"

#define MARK "\xff\xff\xff\xff"
#define GAME_NAME "Dogfight"

/* Quake 3's numbers, by which monitors name a mode. */
enum {
    GAMETYPE_FREE_FOR_ALL = 0,
    GAMETYPE_TEAMS = 3,
};

/* Adds all of the text, or none if it does not fit. */
PRINTF_LIKE(2, 3) static bool append(QueryPacket *packet, const char *format, ...)
{
    const size_t room = sizeof packet->bytes - packet->size;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf((char *)packet->bytes + packet->size, room, format, arguments);
    va_end(arguments);
    const bool fits = (size_t)length < room;
    packet->size += fits ? (size_t)length : 0;
    return fits;
}

typedef struct {
    char text[QUERY_CHALLENGE_SIZE];
} Plain;

/* A backslash would end a field, a quote would end a name, and ^1 would choose a colour. */
static Plain plain(const char *text)
{
    Plain result;
    text_copy(result.text, sizeof result.text, text);
    for (char *at = result.text; *at != '\0'; at++) {
        if (*at == '\\' || *at == '"') {
            *at = *at == '"' ? '\'' : '/';
        } else if (*at == '^' && isalnum((unsigned char)at[1])) {
            *at = '\'';
        }
    }
    return result;
}

/* Some monitors take an empty value for the end of the fields. */
static void append_unless_empty(QueryPacket *packet, const char *key, const char *value)
{
    if (value[0] != '\0') {
        append(packet, "\\%s\\%s", key, plain(value).text);
    }
}

QueryPacket query_write(const Query *query)
{
    QueryPacket packet = {0};
    append(&packet, MARK "%s %s\n", query->wants_players ? "getstatus" : "getinfo",
           query->challenge);
    return packet;
}

/* Moves past the text if the bytes begin with it. */
static bool skip(Bytes *bytes, const char *text)
{
    const size_t length = strlen(text);
    if (bytes->size < length || memcmp(bytes->data, text, length) != 0) {
        return false;
    }
    *bytes = (Bytes){bytes->data + length, bytes->size - length};
    return true;
}

bool query_read(Bytes datagram, Query *query)
{
    *query = (Query){.wants_players = skip(&datagram, MARK "getstatus")};
    if (!query->wants_players && !skip(&datagram, MARK "getinfo")) {
        return false;
    }
    if (!skip(&datagram, " ")) {
        return datagram.size == 0 || datagram.data[0] < ' ';
    }
    for (size_t i = 0; i < datagram.size && datagram.data[i] > ' '; i++) {
        if (i + 1 == QUERY_CHALLENGE_SIZE || datagram.data[i] > '~' || datagram.data[i] == '\\') {
            return false;
        }
        query->challenge[i] = (char)datagram.data[i];
    }
    return true;
}

QueryPacket query_write_reply(const Query *query, const ServerInfo *info,
                              const QueryPlayer *players, size_t player_count)
{
    QueryPacket packet = {0};
    append(&packet,
           query->wants_players ? MARK "statusResponse\n\\sv_hostname\\%s"
                                : MARK "infoResponse\n\\hostname\\%s",
           plain(info->name).text);
    append(&packet, "\\gamename\\" GAME_NAME "\\mapname\\%s\\gametype\\%s\\version\\%s",
           plain(info->map).text, plain(info->mode).text, plain(info->version).text);
    append(&packet, "\\clients\\%u\\g_humanplayers\\%u\\bots\\%u\\sv_maxclients\\%u",
           info->people + info->bots, info->people, info->bots, info->max_players);
    append(&packet, "\\g_needpass\\%d\\protocol\\%u\\instance\\%u", info->needs_password,
           info->protocol, info->instance);
    append(&packet, "\\g_gametype\\%d", info->has_teams ? GAMETYPE_TEAMS : GAMETYPE_FREE_FOR_ALL);
    append(&packet, "\\max_cost\\%u\\max_parts\\%u", info->max_cost, info->max_parts);
    append_unless_empty(&packet, "rules", info->rules);
    append_unless_empty(&packet, "class", info->ship_class);
    if (query->challenge[0] != '\0') {
        append(&packet, "\\challenge\\%s", query->challenge);
    }
    bool more = query->wants_players && append(&packet, "\n");
    for (size_t i = 0; more && i < player_count; i++) {
        more = append(&packet, "%u %u \"%s\"\n", players[i].score, players[i].ping_ms,
                      plain(players[i].name).text);
    }
    return packet;
}

/* The bytes up to the next backslash, which is passed. */
static Bytes take_field(Bytes *rest)
{
    const uint8_t *end = memchr(rest->data, '\\', rest->size);
    const Bytes field = {rest->data, end != NULL ? (size_t)(end - rest->data) : rest->size};
    const size_t used = field.size + (end != NULL);
    *rest = (Bytes){rest->data + used, rest->size - used};
    return field;
}

/* Empty if there is no such key. */
static void find_text(Bytes fields, const char *key, char *text, size_t size)
{
    text[0] = '\0';
    while (fields.size > 0) {
        Bytes name = take_field(&fields);
        const Bytes value = take_field(&fields);
        if (skip(&name, key) && name.size == 0) {
            text_clean(text, size, (const char *)value.data, value.size);
        }
    }
}

static uint32_t find_count(Bytes fields, const char *key)
{
    char text[QUERY_WORD_SIZE];
    find_text(fields, key, text, sizeof text);
    uint64_t count = 0;
    Error error;
    return parse_whole_number(text, 0, UINT32_MAX, &count, &error) ? (uint32_t)count : 0;
}

bool query_read_info(Bytes datagram, ServerInfo *info, char challenge[QUERY_CHALLENGE_SIZE])
{
    if (!skip(&datagram, MARK "infoResponse\n\\")) {
        return false;
    }
    *info = (ServerInfo){.max_cost = find_count(datagram, "max_cost"),
                         .max_parts = find_count(datagram, "max_parts"),
                         .protocol = find_count(datagram, "protocol"),
                         .instance = find_count(datagram, "instance"),
                         .people = find_count(datagram, "g_humanplayers"),
                         .bots = find_count(datagram, "bots"),
                         .max_players = find_count(datagram, "sv_maxclients"),
                         .needs_password = find_count(datagram, "g_needpass") != 0,
                         .has_teams = find_count(datagram, "g_gametype") == GAMETYPE_TEAMS};
    find_text(datagram, "hostname", info->name, sizeof info->name);
    find_text(datagram, "mapname", info->map, sizeof info->map);
    find_text(datagram, "gametype", info->mode, sizeof info->mode);
    find_text(datagram, "version", info->version, sizeof info->version);
    find_text(datagram, "rules", info->rules, sizeof info->rules);
    find_text(datagram, "class", info->ship_class, sizeof info->ship_class);
    find_text(datagram, "challenge", challenge, QUERY_CHALLENGE_SIZE);
    char game[QUERY_WORD_SIZE];
    find_text(datagram, "gamename", game, sizeof game);
    return strcmp(game, GAME_NAME) == 0;
}
