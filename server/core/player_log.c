#include "server/core/player_log.h"

/* Whoever had a seat in the last step. */
typedef struct {
    const char *name;   /* NULL for nobody */
    const uint8_t *key; /* these two are NULL for a bot */
    const Address *address;
} Party;

static const struct {
    const char *name, *fate;
} CAUSES[DEATH_CAUSE_COUNT] = {
    [DEATH_SHOT] = {"shot", "was shot down"},
    [DEATH_CRASH] = {"crash", "crashed"},
    [DEATH_SELF_DESTRUCT] = {"self_destruct", "self-destructed"},
    [DEATH_DISABLED] = {"disabled", "was disabled"},
};

static json_t *party_json(Party party)
{
    return json_pack("{so so so}", "name", text_json(party.name), "key", key_json(party.key),
                     "address", address_json(party.address));
}

void player_log(const PlayerRoster *roster, const Player *player, const char *event, json_t *more,
                const char *format, ...)
{
    json_t *fields = party_json((Party){player->name, player->public_key, &player->address});
    json_object_set_new(fields, "number", json_integer(player->number));
    json_object_update_new(fields, more);
    va_list arguments;
    va_start(arguments, format);
    event_log_list(roster->log, event, fields, format, arguments);
    va_end(arguments);
}

json_t *player_arrival_json(const Player *player, const Role *role)
{
    const bool flies = player->seat != NO_SEAT;
    return json_pack("{so so so sb sb}", "seat", flies ? json_integer(player->seat) : json_null(),
                     "ship", text_json(flies ? role->design.name : NULL), "parts",
                     flies ? json_integer(role->design.part_count) : json_null(), "encrypted",
                     player->encrypted, "relayed", player->connection->relayed);
}

static Party party_of(const Occupant *occupant)
{
    const bool is_person = occupant->news.present && !occupant->news.bot;
    return (Party){occupant->news.present ? occupant->news.name : NULL,
                   is_person ? occupant->public_key : NULL, is_person ? &occupant->address : NULL};
}

static Party party_in(const Seats *seats, SeatId seat)
{
    return seat != NO_SEAT ? party_of(&seats->occupants[seat]) : (Party){0};
}

/* A death's assists are the events just before it. */
static json_t *assists_json(const Seats *seats, const Event *death)
{
    json_t *assists = json_array();
    const Event *first = death;
    while (first > seats->world->events.items && first[-1].type == EVENT_ASSIST) {
        first--;
    }
    for (const Event *assist = first; assist < death; assist++) {
        if (assist->seat != NO_SEAT) {
            json_array_append_new(assists, party_json(party_in(seats, assist->seat)));
        }
    }
    return assists;
}

static void log_death(const PlayerRoster *roster, const Event *death, bool scored)
{
    const Seats *seats = roster->seats;
    const Party victim = party_of(seats_victim(seats, death));
    const Party killer = party_in(seats, death->seat);
    json_t *fields = party_json(victim);
    json_object_update_new(
        fields,
        json_pack("{so so so so so ss sb sb sI sI}", "victim", text_json(victim.name), "killer",
                  text_json(killer.name), "killer_key", key_json(killer.key), "killer_address",
                  address_json(killer.address), "assists", assists_json(seats, death), "cause",
                  CAUSES[death->cause].name, "left", death->victim_left, "scored", scored, "round",
                  (json_int_t)roster->world->round.number, "tick",
                  (json_int_t)roster->world->tick));
    event_log(roster->log, "death", fields, "%s %s%s%s", seats_victim(seats, death)->news.name,
              death->victim_left ? "left under fire" : CAUSES[death->cause].fate,
              killer.name != NULL ? "; the kill goes to " : "",
              killer.name != NULL ? killer.name : "");
}

void player_log_step(const PlayerRoster *roster, bool scored)
{
    for (uint32_t i = 0; i < roster->world->events.count; i++) {
        if (roster->world->events.items[i].type == EVENT_DEATH) {
            log_death(roster, &roster->world->events.items[i], scored);
        }
    }
    for (uint32_t i = 0; i < roster->seats->leavers.count; i++) {
        const Occupant *leaver = &roster->seats->leavers.items[i];
        if (leaver->news.bot) {
            event_log(roster->log, "retire", party_json(party_of(leaver)), "%s gave up its seat",
                      leaver->news.name);
        }
    }
}
