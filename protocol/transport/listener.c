#include "protocol/transport/listener.h"

#include "protocol/transport/endpoint.h"
#include "protocol/transport/handshakes.h"

typedef struct {
    Endpoint endpoint;
    CookieKey cookie_key;
    Handshakes handshakes;
    QueryResponder *responder;
    void *responder_context;
} Listener;

/* Encrypted connections. */

static StrangerOutcome hear_initiation(Listener *listener, const NetPath *path,
                                       const InitiationDatagram *initiation)
{
    Endpoint *endpoint = &listener->endpoint;
    const Bytes subject = BYTES_OF(initiation->ephemeral);
    if (cookie_holds(&listener->cookie_key, path, subject, endpoint->now_s,
                     BYTES_OF(initiation->cookie))) {
        return handshakes_begin(&listener->handshakes, path, initiation->ephemeral,
                                &endpoint->outbox)
                   ? STRANGER_HANDLED
                   : STRANGER_DROPPED;
    }
    CookieDatagram reply = {DATAGRAM_MARK, DATAGRAM_COOKIE,
                            .cookie =
                                cookie_make(&listener->cookie_key, path, subject, endpoint->now_s)};
    memcpy(reply.echo, initiation->ephemeral, ECHO_SIZE);
    outbox_put(&endpoint->outbox, path, BYTES_OF(reply));
    endpoint->traffic.handshakes_begun++;
    return STRANGER_HANDLED;
}

static StrangerOutcome hear_sealed(Listener *listener, const Datagram *datagram)
{
    Handshakes *handshakes = &listener->handshakes;
    const uint32_t slot = handshakes_find_confirmed(handshakes, datagram);
    if (slot == NO_SLOT ||
        !endpoint_connect(&listener->endpoint, &datagram->path,
                          &(Framing){.encrypted = true, .noise = handshakes->ring[slot].session})) {
        return STRANGER_DROPPED;
    }
    handshakes_forget(handshakes, slot);
    return STRANGER_CONNECTED;
}

/* Plain connections. ENet's handshake has room for 16 bits of a cookie, which covers the label. */

typedef struct {
    uint8_t bytes[3];
} LabelBytes;

static LabelBytes label_bytes(EnetLabel label)
{
    return (LabelBytes){{(uint8_t)(label.peer >> 8), (uint8_t)label.peer, label.session}};
}

static uint16_t short_cookie(const Listener *listener, const NetPath *path, EnetLabel label)
{
    const LabelBytes subject = label_bytes(label);
    const Cookie cookie =
        cookie_make(&listener->cookie_key, path, BYTES_OF(subject), listener->endpoint.now_s);
    return (uint16_t)big_endian_load(cookie.bytes, 2);
}

static bool short_cookie_holds(const Listener *listener, const NetPath *path, EnetLabel label,
                               uint16_t cookie)
{
    const LabelBytes subject = label_bytes(label);
    uint8_t shown[2];
    big_endian_store(shown, sizeof shown, cookie);
    return cookie_holds(&listener->cookie_key, path, BYTES_OF(subject), listener->endpoint.now_s,
                        BYTES_OF(shown));
}

/* The session tells the new connection from earlier ones on its path, which may still be open. */
static StrangerOutcome hear_connect(Listener *listener, const Datagram *datagram,
                                    const EnetConnect *connect)
{
    Endpoint *endpoint = &listener->endpoint;
    if (connect->would_encrypt) {
        return STRANGER_HANDLED;
    }
    endpoint->traffic.handshakes_begun++;
    for (int step = 1; step <= ENET_SESSION_COUNT; step++) {
        const EnetLabel label = {connect->last.peer,
                                 (uint8_t)((connect->last.session + step) % ENET_SESSION_COUNT)};
        if (endpoint_find_plain(endpoint, &datagram->path, label) == NO_SLOT) {
            uint8_t reply[ENET_VERIFY_SIZE];
            enet_write_verify(datagram->bytes, label,
                              short_cookie(listener, &datagram->path, label), reply);
            outbox_put(&endpoint->outbox, &datagram->path, BYTES_OF(reply));
            return STRANGER_HANDLED;
        }
    }
    return STRANGER_DROPPED;
}

static StrangerOutcome hear_plain(Listener *listener, const Datagram *datagram, EnetLabel label)
{
    const NetPath *path = &datagram->path;
    EnetConnect connect;
    uint16_t cookie = 0;
    if (label.peer == ENET_PROTOCOL_MAXIMUM_PEER_ID) {
        return enet_read_connect(datagram->bytes, &connect)
                   ? hear_connect(listener, datagram, &connect)
                   : STRANGER_DROPPED;
    }
    if (enet_is_first_command(datagram->bytes)) {
        uint8_t probe[ENET_PROBE_SIZE];
        enet_write_probe(label, short_cookie(listener, path, label), probe);
        outbox_put(&listener->endpoint.outbox, path, BYTES_OF(probe));
        return STRANGER_HANDLED;
    }
    const bool connected = enet_read_cookie(datagram->bytes, &cookie) &&
                           short_cookie_holds(listener, path, label, cookie) &&
                           endpoint_connect(&listener->endpoint, path,
                                            &(Framing){.incoming = label, .outgoing = label});
    return connected ? STRANGER_CONNECTED : STRANGER_DROPPED;
}

static StrangerOutcome hear_query(Listener *listener, const Datagram *datagram)
{
    const Bytes query = datagram->bytes;
    if (listener->responder == NULL || query.size < 4 ||
        big_endian_load(query.data, 4) != UINT32_MAX) {
        return STRANGER_DROPPED;
    }
    const Bytes reply =
        listener->responder(listener->responder_context, datagram->path.remote, query);
    if (reply.size == 0) {
        return STRANGER_DROPPED;
    }
    outbox_put(&listener->endpoint.outbox, &datagram->path, reply);
    return STRANGER_HANDLED;
}

static StrangerOutcome hear_stranger(Endpoint *endpoint, const Datagram *datagram)
{
    Listener *listener = (Listener *)endpoint;
    InitiationDatagram initiation;
    EnetLabel label;
    if (handshake_read(datagram->bytes, DATAGRAM_INITIATION, &initiation, sizeof initiation)) {
        return hear_initiation(listener, &datagram->path, &initiation);
    }
    if (datagram_is(datagram->bytes, DATAGRAM_SEALED)) {
        return hear_sealed(listener, datagram);
    }
    return enet_read_label(datagram->bytes, &label) ? hear_plain(listener, datagram, label)
                                                    : hear_query(listener, datagram);
}

static void tend(Endpoint *endpoint)
{
    handshakes_answer_some(&((Listener *)endpoint)->handshakes, &endpoint->outbox);
}

static void listener_retain(Transport *transport, PeerId peer)
{
    ((Endpoint *)transport)->peers[peer].retained = true;
}

static void listener_destroy(Transport *transport)
{
    Listener *listener = (Listener *)transport;
    handshakes_free(&listener->handshakes);
    endpoint_free(&listener->endpoint);
    free(listener);
}

Transport *listener_create(Socket *socket, const KeyPair *key, uint32_t peer_capacity, Error *error)
{
    Listener *listener = memory_allocate(1, sizeof *listener);
    Endpoint *endpoint = &listener->endpoint;
    if (!endpoint_init(endpoint, socket, peer_capacity, error)) {
        free(listener);
        return NULL;
    }
    endpoint->transport.retain = listener_retain;
    endpoint->transport.destroy = listener_destroy;
    endpoint->hear_stranger = hear_stranger;
    endpoint->tend = tend;
    socket_random_bytes(socket, &listener->cookie_key, sizeof listener->cookie_key);
    listener->handshakes = handshakes_create(key, socket);
    return &endpoint->transport;
}

void listener_set_responder(Transport *transport, QueryResponder *responder, void *context)
{
    ((Listener *)transport)->responder = responder;
    ((Listener *)transport)->responder_context = context;
}

Socket *listener_socket(Transport *transport)
{
    return ((Endpoint *)transport)->socket;
}
