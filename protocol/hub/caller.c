#include "protocol/hub/caller.h"

#include <math.h>

#include "protocol/hub/hub_line.h"
#include "shared/base/memory.h"

/* Seconds. */
#define RECALL_S 0.25  /* each call brings one more punch */
#define PUNCHING_S 1.0 /* before it asks for the relay */
#define REFRESH_S 2.0  /* between calls while it is relayed, which keep the circuit */

struct Caller {
    Socket socket;
    HubLines lines;
    ServerId server;
    Transport *dialler;
    bool dialling;
    double relay_from_s; /* infinite until the server has been found */
    HubLine *relay_line; /* the first on which it was */
    uint64_t ticket;     /* 0 without a circuit */
    CallReport report;
};

/* It stays the same when the line or the ticket changes, and so the connection lasts. */
static const NetPath RELAY_PATH = {.circuit = RELAY_CIRCUIT};

/* A new dial gives up the last one's circuit, so that the direct ways have the first turn. */
static void follow_dialler(Caller *caller)
{
    const bool was_dialling = caller->dialling;
    caller->dialling = dialler_is_dialling(caller->dialler);
    if (was_dialling || !caller->dialling) {
        return;
    }
    caller->relay_from_s = INFINITY;
    caller->relay_line = NULL;
    caller->ticket = 0;
    caller->report = (CallReport){0};
    for (int i = 0; i < HUB_LINE_COUNT; i++) {
        caller->lines.items[i].due_s = 0;
    }
}

static void call_when_due(Caller *caller)
{
    Socket *inner = caller->lines.socket;
    follow_dialler(caller);
    const bool dialling = caller->dialling;
    const bool relayed = dialler_status(caller->dialler).path.circuit == RELAY_CIRCUIT;
    for (int i = 0; i < HUB_LINE_COUNT; i++) {
        HubLine *line = &caller->lines.items[i];
        const bool is_relays = line == caller->relay_line;
        if ((dialling || (relayed && is_relays)) && hub_line_is_due(&caller->lines, line)) {
            const bool wants_relay = is_relays && socket_now(inner) >= caller->relay_from_s;
            HubMessage call = {HUB_CALL, .call = {caller->server, wants_relay}};
            const HubPacket packet =
                hub_line_ask(&caller->lines, line, &call, dialling ? RECALL_S : REFRESH_S);
            inner->send(inner, &line->path, hub_packet_bytes(&packet));
        }
    }
}

static void try_address(Caller *caller, Address address)
{
    AddressList *tried = &caller->report.addresses;
    dialler_add_path(caller->dialler, &(NetPath){.remote = address});
    for (uint32_t i = 0; i < tried->count; i++) {
        if (address_equal(tried->items[i], address)) {
            return;
        }
    }
    if (tried->count < MAX_RESOLVED) {
        tried->items[tried->count++] = address;
    }
}

static void hear_answer(Caller *caller, HubLine *line, const HubMessage *message)
{
    const AddressList *addresses = &message->answer.addresses;
    CallReport *report = &caller->report;
    report->answered = true;
    report->verdict = addresses->count > 0 ? HUB_GRANTED : message->answer.verdict;
    if (addresses->count == 0) {
        return;
    }
    if (caller->relay_line == NULL) {
        caller->relay_line = line;
        caller->relay_from_s = line->heard_s + PUNCHING_S;
    }
    for (uint32_t i = 0; caller->dialling && i < addresses->count; i++) {
        try_address(caller, hub_line_locate(line, addresses->items[i]));
    }
    if (line == caller->relay_line &&
        (message->answer.ticket != 0 || message->answer.verdict != HUB_GRANTED)) {
        report->asked_for_relay = true;
        report->relay = message->answer.verdict;
        caller->ticket = message->answer.ticket;
    }
}

static void hear_message(Caller *caller, const NetPath *path, const HubMessage *message)
{
    if (message->kind == HUB_PUNCH) {
        if (caller->dialling && message->token == caller->lines.token) {
            try_address(caller, path->remote);
        }
        return;
    }
    HubLine *line = hub_lines_hear(&caller->lines, path, message);
    if (line != NULL && message->kind == HUB_ANSWER) {
        hear_answer(caller, line, message);
    }
}

static bool is_own_circuit(const Caller *caller, const NetPath *path, uint64_t ticket)
{
    return ticket == caller->ticket && net_path_equal(path, &caller->relay_line->path);
}

static bool take(Socket *socket, Datagram *datagram)
{
    Caller *caller = (Caller *)socket;
    uint64_t ticket = 0;
    Bytes payload;
    HubMessage message;
    if (relayed_read(datagram->bytes, &ticket, &payload) &&
        is_own_circuit(caller, &datagram->path, ticket)) {
        *datagram = (Datagram){RELAY_PATH, payload};
        return true;
    }
    if (lost_read(datagram->bytes, &ticket) && is_own_circuit(caller, &datagram->path, ticket)) {
        hub_line_hurry(caller->relay_line);
        return false;
    }
    if (hub_message_read(datagram->bytes, &message)) {
        hear_message(caller, &datagram->path, &message);
        return false;
    }
    return true;
}

static bool caller_receive(Socket *socket, Datagram *datagram)
{
    Caller *caller = (Caller *)socket;
    const bool received = socket_receive_through(caller->lines.socket, socket, take, datagram);
    if (!received) {
        call_when_due(caller);
    }
    return received;
}

static void caller_send(Socket *socket, const NetPath *path, Bytes bytes)
{
    Caller *caller = (Caller *)socket;
    Socket *inner = caller->lines.socket;
    if (path->circuit == 0) {
        inner->send(inner, path, bytes);
        return;
    }
    follow_dialler(caller);
    if (caller->ticket != 0) {
        relayed_send(inner, caller->relay_line, caller->ticket, bytes);
    }
}

static void caller_destroy(Socket *socket)
{
    Caller *caller = (Caller *)socket;
    caller->lines.socket->destroy(caller->lines.socket);
    free(caller);
}

Transport *caller_create(Socket *inner, const AddressList *hub, ServerId server, Caller **caller,
                         Error *error)
{
    Caller *made = memory_allocate(1, sizeof *made);
    made->socket = (Socket){inner->address, caller_send,    caller_receive,
                            caller_destroy, inner->clock_s, inner->random};
    made->lines = hub_lines_create(inner);
    made->server = server;
    hub_lines_aim(&made->lines, hub);
    Transport *dialler =
        dialler_create(&made->socket, &(DialDef){.expected = server.fingerprint}, error);
    if (dialler != NULL) {
        dialler_add_path(dialler, &RELAY_PATH);
        made->dialler = dialler;
        *caller = made;
    }
    return dialler;
}

CallReport caller_report(const Caller *caller)
{
    return caller->report;
}
