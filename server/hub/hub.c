#include "server/hub/hub.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "protocol/transport/handshake_wire.h"
#include "server/core/rate_limit.h"

enum {
    MOST_SERVED_AT_ONCE = 256,

    /* Requests of one origin, but for the heartbeats of servers that are known. A list of 1,000
     * takes 125, and a player who is joining makes 4 a second. */
    REQUEST_BURST = 512,
    REQUEST_INTERVAL_MS = 5,
    ORIGIN_BUCKETS = 16384,

    MOST_OUTCASTS = 256,
};

/* A server that was lately heard from a banned address, and so is refused at its other one too. */
typedef struct {
    ServerId id;
    Address address;
    double until_s;
} Outcast;

struct Hub {
    HubDef def;
    Socket *socket;
    KeyPair key; /* both last for this run */
    CookieKey cookie_key;
    Registry registry;
    HubRelay relay;
    uint64_t origin_salt;
    RateLimit by_origin[ORIGIN_BUCKETS];
    Outcast outcasts[MOST_OUTCASTS];
    HubTotals totals;
    double now_s;
};

Hub *hub_create(const HubDef *def, Socket *socket)
{
    Hub *hub = memory_allocate(1, sizeof *hub);
    hub->def = *def;
    hub->socket = socket;
    hub->registry = registry_create(def->max_servers, def->servers_per_address, socket);
    hub->relay = hub_relay_create(def->relay, socket);
    socket_random_bytes(socket, hub->key.secret, sizeof hub->key.secret);
    hub->key = key_pair_from_secret(hub->key.secret);
    socket_random_bytes(socket, &hub->cookie_key, sizeof hub->cookie_key);
    socket_random_bytes(socket, &hub->origin_salt, sizeof hub->origin_salt);
    return hub;
}

void hub_destroy(Hub *hub)
{
    hub_relay_free(&hub->relay);
    registry_free(&hub->registry);
    hub->socket->destroy(hub->socket);
    free(hub);
}

static void send_message(Hub *hub, const NetPath *path, const HubMessage *message)
{
    const HubPacket packet = hub_message_write(message);
    hub->socket->send(hub->socket, path, hub_packet_bytes(&packet));
}

static void send_reply(Hub *hub, const NetPath *path, const HubMessage *request, HubMessage *reply)
{
    reply->token = request->token;
    reply->cookie = cookie_make(&hub->cookie_key, path, BYTES_OF(request->token), hub->now_s);
    send_message(hub, path, reply);
}

static bool is_within_rate(Hub *hub, Address address)
{
    const uint64_t bucket = random_scramble(address_origin(address) ^ hub->origin_salt);
    return rate_allows(&hub->by_origin[bucket % ORIGIN_BUCKETS], (uint64_t)(1000 * hub->now_s),
                       REQUEST_INTERVAL_MS, REQUEST_BURST);
}

static bool is_banned(const Hub *hub, const uint8_t key[NOISE_KEY_SIZE], Address address)
{
    return hub->def.is_banned != NULL && hub->def.is_banned(hub->def.context, key, address);
}

/* Its own entry, or else the stalest. */
static Outcast *outcast_slot(Hub *hub, ServerId id)
{
    Outcast *stalest = hub->outcasts;
    for (Outcast *outcast = hub->outcasts; outcast < hub->outcasts + MOST_OUTCASTS; outcast++) {
        if (server_id_equal(outcast->id, id)) {
            return outcast;
        }
        stalest = outcast->until_s < stalest->until_s ? outcast : stalest;
    }
    return stalest;
}

static bool shuts_out(Hub *hub, ServerId id, const uint8_t key[NOISE_KEY_SIZE], Address address)
{
    Outcast *outcast = outcast_slot(hub, id);
    if (is_banned(hub, key, address)) {
        *outcast = (Outcast){id, address, hub->now_s + HUB_MEMORY_S};
        return true;
    }
    return server_id_equal(outcast->id, id) && hub->now_s < outcast->until_s &&
           is_banned(hub, key, outcast->address);
}

static void log_server(const Hub *hub, const Registration *server, const char *event,
                       const char *what)
{
    char key[2 * NOISE_KEY_SIZE + 1];
    char address[ADDRESS_TEXT_SIZE];
    const Address *contact =
        &server->contacts[server->contacts[0].path.remote.port == 0].path.remote;
    sodium_bin2hex(key, sizeof key, server->key, NOISE_KEY_SIZE);
    address_text(*contact, address);
    json_t *fields =
        json_pack("{so ss so sb}", "name", text_json(server->advert.info.name), "key", key,
                  "address", address_json(contact), "public", server->advert.is_public);
    event_log(&(EventLog){hub->def.log, hub->def.context}, event, fields, "%s %s (%s, %s, key %s)",
              server->advert.info.name, what, server->advert.is_public ? "public" : "private",
              address, key);
}

static void forget(Hub *hub, Registration *server, const char *why)
{
    if (server != NULL) {
        log_server(hub, server, "leave", why);
        hub_relay_close_all(&hub->relay, server);
        registry_remove(&hub->registry, server);
    }
}

static const char *place_for(const Hub *hub, const Registration *server)
{
    return hub->def.place[0] != '\0' ? hub->def.place : server->advert.hub_place;
}

/* Working out a new seal key takes 60 us, so only an origin within its rate has that done. */
static bool is_authentic(Hub *hub, const Datagram *datagram, const HubMessage *request,
                         const Registration *known, SealKey *seal_key)
{
    if ((known == NULL || !registration_is_at(known, &datagram->path)) &&
        !is_within_rate(hub, datagram->path.remote)) {
        return false;
    }
    if (known != NULL) {
        *seal_key = known->seal_key;
    }
    return (known != NULL || seal_key_of_hub(&hub->key, request->registration.key, seal_key)) &&
           seal_holds(datagram->bytes, seal_key);
}

static bool hear_registration(Hub *hub, const Datagram *datagram, const HubMessage *request)
{
    const uint8_t *key = request->registration.key;
    const ServerId id = {fingerprint_of(key), request->registration.port};
    Registration *known = registry_find(&hub->registry, id);
    Advert advert = request->registration.advert;
    SealKey seal_key;
    if (id.port == 0 ||
        !place_parse(request->registration.advert.hub_place, advert.hub_place, &(Error){""}) ||
        !is_authentic(hub, datagram, request, known, &seal_key)) {
        return false;
    }
    if (request->registration.leaving) {
        forget(hub, known != NULL && known->token == request->token ? known : NULL, "left");
        return true;
    }
    Registration *server = NULL;
    HubMessage reply = {HUB_REGISTERED, .registered.verdict = HUB_BANNED};
    if (shuts_out(hub, id, key, datagram->path.remote)) {
        forget(hub, known, "is banned");
    } else {
        reply.registered.verdict = registry_admit(&hub->registry, id, request->token,
                                                  &datagram->path, hub->now_s, &server);
    }
    if (server != NULL) {
        memcpy(server->key, key, NOISE_KEY_SIZE);
        server->seal_key = seal_key;
        server->advert = advert;
        memcpy(reply.registered.place, place_for(hub, server), PLACE_SIZE);
    }
    if (server != NULL && known == NULL) {
        hub->totals.registrations++;
        log_server(hub, server, "register", "registered");
    }
    hub->totals.refusals[reply.registered.verdict] += server == NULL;
    send_reply(hub, &datagram->path, request, &reply);
    return true;
}

/* The server is told first, so that its punch is on its way before the caller knocks. */
static void hear_call(Hub *hub, const NetPath *caller, const HubMessage *request)
{
    static const uint8_t NO_KEY[NOISE_KEY_SIZE];
    const Registration *server = registry_find(&hub->registry, request->call.server);
    HubMessage reply = {.kind = HUB_ANSWER};
    if (is_banned(hub, NO_KEY, caller->remote)) {
        reply.answer.verdict = HUB_BANNED;
    } else if (server == NULL) {
        reply.answer.verdict = HUB_UNKNOWN_SERVER;
    } else {
        reply.answer.addresses = registration_addresses(server, caller->remote);
        if (request->call.wants_relay) {
            reply.answer.verdict =
                hub_relay_open(&hub->relay, server, caller, hub->now_s, &reply.answer.ticket);
        }
        send_message(
            hub, &registration_contact(server, caller->remote)->path,
            &(HubMessage){HUB_INTRODUCTION, server->token,
                          .introduction = {caller->remote, request->token, reply.answer.ticket}});
    }
    hub->totals.calls++;
    hub->totals.refusals[reply.answer.verdict] += reply.answer.verdict != HUB_GRANTED;
    send_reply(hub, caller, request, &reply);
}

/* A cursor is a slot, so a match that stays is listed just once, whatever others do meanwhile. */
static void hear_list(Hub *hub, const NetPath *path, const HubMessage *request)
{
    HubMessage reply = {HUB_PAGE, .page.from = request->page.from};
    for (uint32_t slot = request->page.from; slot < hub->registry.capacity; slot++) {
        const Registration *server = &hub->registry.slots[slot];
        if (!server->advert.is_public) {
            continue;
        }
        const PageEntry entry = {server->id, server->advert.info,
                                 registration_addresses(server, path->remote).items[0],
                                 server->advert.round_trip_ms};
        if (!hub_page_add(&reply, &entry)) {
            reply.page.next = slot;
            break;
        }
    }
    hub->totals.pages++;
    send_reply(hub, path, request, &reply);
}

static bool hear_request(Hub *hub, const Datagram *datagram, const HubMessage *request)
{
    const NetPath *path = &datagram->path;
    if (!cookie_holds(&hub->cookie_key, path, BYTES_OF(request->token), hub->now_s,
                      BYTES_OF(request->cookie))) {
        HubMessage reply = {.kind = HUB_COOKIE};
        memcpy(reply.hub_key, hub->key.public_key, NOISE_KEY_SIZE);
        send_reply(hub, path, request, &reply);
        return true;
    }
    if (request->kind == HUB_REGISTER) {
        return hear_registration(hub, datagram, request);
    }
    if (!is_within_rate(hub, path->remote)) {
        return false;
    }
    (request->kind == HUB_CALL ? hear_call : hear_list)(hub, path, request);
    return true;
}

/* False if it is dropped. */
static bool hear(Hub *hub, const Datagram *datagram)
{
    uint64_t ticket = 0;
    if (relayed_read(datagram->bytes, &ticket, &(Bytes){0})) {
        if (hub_relay_pass(&hub->relay, datagram, ticket, hub->now_s)) {
            return true;
        }
        const HubPacket lost = lost_write(ticket);
        hub->socket->send(hub->socket, &datagram->path, hub_packet_bytes(&lost));
        return false;
    }
    HubMessage message;
    return hub_message_read(datagram->bytes, &message) && hub_kind_is_request(message.kind) &&
           hear_request(hub, datagram, &message);
}

bool hub_serve(Hub *hub)
{
    Datagram datagram;
    hub->now_s = socket_now(hub->socket);
    for (int i = 0; i < MOST_SERVED_AT_ONCE; i++) {
        if (!hub->socket->receive(hub->socket, &datagram)) {
            return false;
        }
        hub->totals.dropped += !hear(hub, &datagram);
    }
    return true;
}

void hub_tend(Hub *hub)
{
    hub->now_s = socket_now(hub->socket);
    for (uint32_t slot = 0; slot < hub->registry.capacity; slot++) {
        Registration *server = &hub->registry.slots[slot];
        if (server->used && !registration_is_alive(server, hub->now_s)) {
            forget(hub, server, "fell silent");
        }
    }
    hub_relay_tend(&hub->relay, hub->now_s);
}

void hub_report(const Hub *hub, HubReport *report)
{
    const HubRelay *relay = &hub->relay;
    const uint64_t budget = relay->quotas.daily_bytes;
    report->servers = hub->registry.count;
    report->circuits = relay->count;
    report->totals = hub->totals;
    report->relay = relay->totals;
    report->budget_left = budget > relay->bytes_today ? budget - relay->bytes_today : 0;
    report->matches.count = 0;
    for (uint32_t slot = 0; slot < hub->registry.capacity; slot++) {
        const Registration *server = &hub->registry.slots[slot];
        if (server->advert.is_public) {
            PublicMatch match = {.invite.server = server->id, .info = server->advert.info};
            memcpy(match.invite.place, place_for(hub, server), PLACE_SIZE);
            LIST_APPEND(report->matches, match);
        }
    }
}
