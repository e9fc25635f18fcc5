#include "protocol/hub/registrar.h"

#include <math.h>
#include <sodium.h>
#include <string.h>

#include "protocol/hub/hub_line.h"
#include "shared/base/memory.h"

/* Seconds. */
#define RETRY_S 1.0
#define FIRST_PATIENCE_S 4.0

typedef struct {
    Address caller;
    uint64_t ticket;
    HubLine *line;
    double introduced_s;
} Circuit;

struct Registrar {
    Socket socket;
    HubLines lines;
    KeyPair key;
    SealKey seal_keys[HUB_LINE_COUNT];
    Advert advert;
    RegistrarStatus status;
    double unanswered_from_s;               /* unless the hub gives a verdict before then */
    double granted_until_s[HUB_LINE_COUNT]; /* one line is enough */
    Circuit circuits[MAX_CIRCUITS_PER_SERVER];
    uint32_t circuit_count;
};

static void send_registration(Registrar *registrar, HubLine *line, bool leaving)
{
    Socket *inner = registrar->lines.socket;
    HubMessage request = {HUB_REGISTER, .registration = {.port = inner->address.port,
                                                         .leaving = leaving,
                                                         .advert = registrar->advert}};
    memcpy(request.registration.key, registrar->key.public_key, NOISE_KEY_SIZE);
    request.registration.advert.round_trip_ms =
        (uint16_t)fmin(1000 * line->round_trip_s, UINT16_MAX);
    const bool is_lost = registrar->status.state != REGISTRAR_ASKING &&
                         socket_now(inner) - line->heard_s > HUB_MEMORY_S;
    HubPacket packet =
        hub_line_ask(&registrar->lines, line, &request, is_lost ? HEARTBEAT_S : RETRY_S);
    seal_add(&packet, &registrar->seal_keys[line - registrar->lines.items]);
    inner->send(inner, &line->path, hub_packet_bytes(&packet));
}

static void hear_verdict(Registrar *registrar, HubLine *line, const HubMessage *reply)
{
    RegistrarStatus *status = &registrar->status;
    const HubVerdict verdict = reply->registered.verdict;
    const bool is_second = line == &registrar->lines.items[1];
    char place[PLACE_SIZE];
    const bool granted =
        verdict == HUB_GRANTED && place_parse(reply->registered.place, place, &(Error){""});
    line->due_s = line->heard_s + HEARTBEAT_S;
    registrar->unanswered_from_s = line->heard_s + 2 * HEARTBEAT_S;
    registrar->granted_until_s[is_second] = granted ? registrar->unanswered_from_s : 0;
    if (granted) {
        memcpy(status->invite.place, place, PLACE_SIZE);
        status->state = REGISTRAR_REGISTERED;
    } else if (line->heard_s >= registrar->granted_until_s[!is_second]) {
        status->state = REGISTRAR_REFUSED;
        status->refusal = verdict == HUB_GRANTED ? HUB_REFUSED : verdict;
    }
}

static Circuit *find_by_caller(Registrar *registrar, Address caller)
{
    for (uint32_t i = 0; i < registrar->circuit_count; i++) {
        if (address_equal(registrar->circuits[i].caller, caller)) {
            return &registrar->circuits[i];
        }
    }
    return NULL;
}

static const Circuit *find_by_ticket(const Registrar *registrar, uint64_t ticket,
                                     const NetPath *hub)
{
    for (uint32_t i = 0; i < registrar->circuit_count; i++) {
        const Circuit *circuit = &registrar->circuits[i];
        if (circuit->ticket == ticket && net_path_equal(&circuit->line->path, hub)) {
            return circuit;
        }
    }
    return NULL;
}

/* A caller is introduced again every few seconds, so the longest unmentioned has gone. */
static Circuit *make_room(Registrar *registrar)
{
    if (registrar->circuit_count < MAX_CIRCUITS_PER_SERVER) {
        return &registrar->circuits[registrar->circuit_count++];
    }
    Circuit *oldest = registrar->circuits;
    for (uint32_t i = 1; i < registrar->circuit_count; i++) {
        Circuit *circuit = &registrar->circuits[i];
        oldest = circuit->introduced_s < oldest->introduced_s ? circuit : oldest;
    }
    return oldest;
}

/* The punch opens our router to the caller, and if it arrives it shows them where we really are. */
static void hear_introduction(Registrar *registrar, HubLine *line, const HubMessage *message)
{
    Socket *inner = registrar->lines.socket;
    const Address caller = message->introduction.caller;
    const HubPacket punch =
        hub_message_write(&(HubMessage){HUB_PUNCH, .token = message->introduction.callers_token});
    inner->send(inner, &(NetPath){.remote = caller}, hub_packet_bytes(&punch));
    if (message->introduction.ticket != 0) {
        Circuit *circuit = find_by_caller(registrar, caller);
        *(circuit != NULL ? circuit : make_room(registrar)) =
            (Circuit){caller, message->introduction.ticket, line, socket_now(inner)};
    }
}

static void hear_message(Registrar *registrar, HubLine *line, const HubMessage *message)
{
    if (message->kind == HUB_COOKIE) {
        seal_key_of_server(&registrar->key, message->hub_key,
                           &registrar->seal_keys[line - registrar->lines.items]);
    } else if (message->kind == HUB_REGISTERED) {
        hear_verdict(registrar, line, message);
    } else if (message->kind == HUB_INTRODUCTION) {
        hear_introduction(registrar, line, message);
    }
}

static bool take(Socket *socket, Datagram *datagram)
{
    Registrar *registrar = (Registrar *)socket;
    if (hub_lines_find(&registrar->lines, &datagram->path) == NULL) {
        return true;
    }
    uint64_t ticket = 0;
    Bytes payload;
    HubMessage message;
    if (relayed_read(datagram->bytes, &ticket, &payload)) {
        const Circuit *circuit = find_by_ticket(registrar, ticket, &datagram->path);
        if (circuit != NULL) {
            *datagram = (Datagram){{circuit->caller, .circuit = RELAY_CIRCUIT}, payload};
        }
        return circuit != NULL;
    }
    if (lost_read(datagram->bytes, &ticket)) {
        const Circuit *circuit = find_by_ticket(registrar, ticket, &datagram->path);
        if (circuit != NULL) {
            hub_line_hurry(circuit->line);
        }
    } else if (hub_message_read(datagram->bytes, &message)) {
        HubLine *line = hub_lines_hear(&registrar->lines, &datagram->path, &message);
        if (line != NULL) {
            hear_message(registrar, line, &message);
        }
    }
    return false;
}

static bool registrar_receive(Socket *socket, Datagram *datagram)
{
    return socket_receive_through(((Registrar *)socket)->lines.socket, socket, take, datagram);
}

static void registrar_send(Socket *socket, const NetPath *path, Bytes bytes)
{
    Registrar *registrar = (Registrar *)socket;
    Socket *inner = registrar->lines.socket;
    if (path->circuit == 0) {
        inner->send(inner, path, bytes);
        return;
    }
    const Circuit *circuit = find_by_caller(registrar, path->remote);
    if (circuit != NULL) {
        relayed_send(inner, circuit->line, circuit->ticket, bytes);
    }
}

static void registrar_destroy(Socket *socket)
{
    Registrar *registrar = (Registrar *)socket;
    for (int i = 0; i < HUB_LINE_COUNT; i++) {
        if (isfinite(registrar->lines.items[i].heard_s)) {
            send_registration(registrar, &registrar->lines.items[i], true);
        }
    }
    registrar->lines.socket->destroy(registrar->lines.socket);
    sodium_memzero(&registrar->key, sizeof registrar->key);
    free(registrar);
}

Registrar *registrar_create(Socket *inner, const KeyPair *key)
{
    Registrar *registrar = memory_allocate(1, sizeof *registrar);
    registrar->socket = (Socket){inner->address,    registrar_send, registrar_receive,
                                 registrar_destroy, inner->clock_s, inner->random};
    registrar->lines = hub_lines_create(inner);
    registrar->key = *key;
    registrar->status.invite.server =
        (ServerId){fingerprint_of(key->public_key), inner->address.port};
    registrar->unanswered_from_s = INFINITY;
    return registrar;
}

Socket *registrar_socket(Registrar *registrar)
{
    return &registrar->socket;
}

void registrar_aim(Registrar *registrar, const AddressList *hub)
{
    hub_lines_aim(&registrar->lines, hub);
    if (isinf(registrar->unanswered_from_s)) {
        registrar->unanswered_from_s = socket_now(&registrar->socket) + FIRST_PATIENCE_S;
    }
}

/* Whether the hub should hear of it before the next heartbeat. */
static bool is_news(const Advert *now, const Advert *before)
{
    return now->open_port != before->open_port || now->info.people != before->info.people;
}

RegistrarStatus registrar_update(Registrar *registrar, const Advert *advert)
{
    const bool has_news = is_news(advert, &registrar->advert);
    registrar->advert = *advert;
    for (int i = 0; i < HUB_LINE_COUNT; i++) {
        HubLine *line = &registrar->lines.items[i];
        if (has_news) {
            hub_line_hurry(line);
        }
        if (hub_line_is_due(&registrar->lines, line)) {
            send_registration(registrar, line, false);
        }
    }
    if (socket_now(&registrar->socket) >= registrar->unanswered_from_s) {
        registrar->status.state = REGISTRAR_UNANSWERED;
    }
    return registrar->status;
}
