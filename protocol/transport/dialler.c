#include "protocol/transport/dialler.h"

#include <sodium.h>

#include "protocol/transport/endpoint.h"
#include "protocol/transport/handshake_wire.h"

/* Seconds. */
#define RESEND_S 0.25
#define PLAIN_AFTER_S 0.5 /* without a cookie: then it asks whether the server is a plain one */
#define DISTRUST_S 1.5    /* from a wrong answer to giving up: the right one may yet come */
#define STALE_S 5.0       /* an older dial starts afresh when it is repeated */

typedef struct {
    NetPath path;
    KeyPair ephemeral;
    Cookie cookie;
    bool has_cookie;
    bool distrusted;
    double started_s, next_send_s;
} Attempt;

typedef struct {
    Endpoint endpoint;
    EncryptionPolicy encryption;
    Fingerprint expected;
    Attempt attempts[MAX_PATHS];
    uint32_t attempt_count;

    bool dialling;
    double dialled_s;
    EnetConnect connect;
    DialStatus doubt; /* the first wrong answer to this dial */
    double doubt_s;
    DialStatus status;
    Error distrust;
} Dialler;

static void start_attempt(Dialler *dialler, Attempt *attempt)
{
    uint8_t secret[NOISE_KEY_SIZE];
    socket_random_bytes(dialler->endpoint.socket, secret, sizeof secret);
    *attempt = (Attempt){attempt->path, key_pair_from_secret(secret),
                         .started_s = socket_now(dialler->endpoint.socket)};
    sodium_memzero(secret, sizeof secret);
}

static void stop_dialling(Dialler *dialler)
{
    dialler->dialling = false;
    for (uint32_t i = 0; i < dialler->attempt_count; i++) {
        sodium_memzero(&dialler->attempts[i].ephemeral, sizeof(KeyPair));
    }
}

static void send_attempt(Dialler *dialler, Attempt *attempt, double now_s)
{
    Outbox *outbox = &dialler->endpoint.outbox;
    const bool plain_only = dialler->encryption == ENCRYPTION_NEVER;
    attempt->next_send_s = now_s + RESEND_S;
    if (!plain_only) {
        InitiationDatagram initiation = {DATAGRAM_MARK, DATAGRAM_INITIATION,
                                         .cookie = attempt->cookie};
        memcpy(initiation.ephemeral, attempt->ephemeral.public_key, NOISE_KEY_SIZE);
        outbox_put(outbox, &attempt->path, BYTES_OF(initiation));
    }
    if (plain_only || (!attempt->has_cookie && now_s - attempt->started_s >= PLAIN_AFTER_S)) {
        uint8_t connect[ENET_CONNECT_SIZE];
        enet_write_connect(&dialler->connect, connect);
        outbox_put(outbox, &attempt->path, BYTES_OF(connect));
    }
}

static void send_those_due(Dialler *dialler, double now_s)
{
    for (uint32_t i = 0; i < dialler->attempt_count; i++) {
        Attempt *attempt = &dialler->attempts[i];
        if (!attempt->distrusted && now_s >= attempt->next_send_s) {
            send_attempt(dialler, attempt, now_s);
        }
    }
}

static void dialler_dial(Transport *transport)
{
    Dialler *dialler = (Dialler *)transport;
    Endpoint *endpoint = &dialler->endpoint;
    const double now_s = socket_now(endpoint->socket);
    if (dialler->dialling && now_s - dialler->dialled_s < STALE_S) {
        return;
    }
    endpoint_abandon(endpoint, SERVER_PEER);
    dialler->dialling = true;
    dialler->dialled_s = now_s;
    dialler->doubt.outcome = DIAL_UNANSWERED;
    socket_random_bytes(endpoint->socket, &dialler->connect.id, sizeof dialler->connect.id);
    for (uint32_t i = 0; i < dialler->attempt_count; i++) {
        start_attempt(dialler, &dialler->attempts[i]);
    }
    send_those_due(dialler, now_s);
}

static void settle(Dialler *dialler, DialStatus status, const Framing *framing)
{
    stop_dialling(dialler);
    dialler->status = status;
    dialler->expected = status.fingerprint;
    endpoint_connect(&dialler->endpoint, &status.path, framing);
}

static void doubt(Dialler *dialler, Attempt *attempt, DialStatus status)
{
    /* Anyone on the way could forge a plain answer, so the encrypted one is still awaited. */
    attempt->distrusted = status.outcome == DIAL_WRONG_KEY;
    if (dialler->doubt.outcome == DIAL_UNANSWERED) {
        dialler->doubt = status;
        dialler->doubt_s = dialler->endpoint.now_s;
    }
}

static bool echoes(const Attempt *attempt, const uint8_t echo[ECHO_SIZE])
{
    return memcmp(echo, attempt->ephemeral.public_key, ECHO_SIZE) == 0;
}

static void hear_cookie(Attempt *attempt, const Cookie *cookie)
{
    if (!attempt->has_cookie) {
        attempt->next_send_s = 0;
    }
    attempt->cookie = *cookie;
    attempt->has_cookie = true;
}

static StrangerOutcome hear_response(Dialler *dialler, Attempt *attempt,
                                     const ResponseDatagram *reply)
{
    Framing framing = {.encrypted = true};
    uint8_t key[NOISE_KEY_SIZE];
    if (!noise_finish(&attempt->ephemeral, reply->response, key, &framing.noise)) {
        return STRANGER_DROPPED;
    }
    const Fingerprint shown = fingerprint_of(key);
    if (fingerprint_is_set(dialler->expected) && !fingerprint_equal(shown, dialler->expected)) {
        doubt(dialler, attempt, (DialStatus){DIAL_WRONG_KEY, attempt->path, shown});
    } else {
        settle(dialler, (DialStatus){DIAL_ENCRYPTED, attempt->path, shown}, &framing);
    }
    return STRANGER_HANDLED;
}

static StrangerOutcome hear_verify(Dialler *dialler, Attempt *attempt, const Framing *framing)
{
    if (dialler->encryption == ENCRYPTION_REQUIRED || fingerprint_is_set(dialler->expected)) {
        doubt(dialler, attempt,
              (DialStatus){.outcome = DIAL_CANNOT_ENCRYPT, .path = attempt->path});
        return STRANGER_HANDLED;
    }
    dialler->connect.last = framing->incoming;
    settle(dialler, (DialStatus){.outcome = DIAL_PLAIN, .path = attempt->path}, framing);
    return STRANGER_CONNECTED;
}

static Attempt *find_attempt(Dialler *dialler, const NetPath *path)
{
    for (uint32_t i = 0; i < dialler->attempt_count; i++) {
        if (net_path_equal(&dialler->attempts[i].path, path)) {
            return &dialler->attempts[i];
        }
    }
    return NULL;
}

static StrangerOutcome hear_stranger(Endpoint *endpoint, const Datagram *datagram)
{
    Dialler *dialler = (Dialler *)endpoint;
    Attempt *attempt = dialler->dialling ? find_attempt(dialler, &datagram->path) : NULL;
    CookieDatagram cookie;
    ResponseDatagram response;
    Framing plain = {0};
    if (attempt == NULL || attempt->distrusted) {
        return STRANGER_DROPPED;
    }
    if (handshake_read(datagram->bytes, DATAGRAM_COOKIE, &cookie, sizeof cookie) &&
        echoes(attempt, cookie.echo)) {
        hear_cookie(attempt, &cookie.cookie);
        return STRANGER_HANDLED;
    }
    if (handshake_read(datagram->bytes, DATAGRAM_RESPONSE, &response, sizeof response) &&
        echoes(attempt, response.echo)) {
        return hear_response(dialler, attempt, &response);
    }
    return enet_read_verify(datagram->bytes, dialler->connect.id, &plain.incoming, &plain.outgoing)
               ? hear_verify(dialler, attempt, &plain)
               : STRANGER_DROPPED;
}

static void explain_distrust(Dialler *dialler)
{
    char expected[FINGERPRINT_TEXT_SIZE];
    char shown[FINGERPRINT_TEXT_SIZE];
    fingerprint_text(dialler->expected, expected);
    fingerprint_text(dialler->status.fingerprint, shown);
    if (dialler->status.outcome == DIAL_WRONG_KEY) {
        error_set(&dialler->distrust,
                  "the server's key has changed, or another is posing as it: its fingerprint is "
                  "%s, not %s",
                  shown, expected);
    } else if (fingerprint_is_set(dialler->expected)) {
        error_set(&dialler->distrust,
                  "the server should have the key %s, but answers only in the clear; another may "
                  "be posing as it",
                  expected);
    } else {
        error_set(&dialler->distrust, "the server cannot encrypt: it is of version 0.1");
    }
}

static void tend(Endpoint *endpoint)
{
    Dialler *dialler = (Dialler *)endpoint;
    if (!dialler->dialling) {
        return;
    }
    if (dialler->doubt.outcome == DIAL_UNANSWERED ||
        endpoint->now_s - dialler->doubt_s < DISTRUST_S) {
        send_those_due(dialler, endpoint->now_s);
        return;
    }
    stop_dialling(dialler);
    dialler->status = dialler->doubt;
    explain_distrust(dialler);
    const Bytes why = {(const uint8_t *)dialler->distrust.message,
                       strlen(dialler->distrust.message)};
    LIST_APPEND(endpoint->news, (PeerEvent){PEER_DISTRUSTED, SERVER_PEER, .message = why});
}

static void dialler_hang_up(Transport *transport, PeerId peer)
{
    stop_dialling((Dialler *)transport);
    endpoint_hang_up(transport, peer);
}

static void dialler_destroy(Transport *transport)
{
    endpoint_free((Endpoint *)transport);
    free(transport);
}

Transport *dialler_create(Socket *socket, const DialDef *def, Error *error)
{
    Dialler *dialler = memory_allocate(1, sizeof *dialler);
    Endpoint *endpoint = &dialler->endpoint;
    if (!endpoint_init(endpoint, socket, 1, error)) {
        free(dialler);
        return NULL;
    }
    endpoint->transport.dial = dialler_dial;
    endpoint->transport.hang_up = dialler_hang_up;
    endpoint->transport.destroy = dialler_destroy;
    endpoint->hear_stranger = hear_stranger;
    endpoint->tend = tend;
    dialler->encryption = def->encryption;
    dialler->expected = def->expected;
    dialler->connect = (EnetConnect){.last.session = ENET_NO_SESSION,
                                     .would_encrypt = def->encryption != ENCRYPTION_NEVER};
    for (uint32_t i = 0; i < def->addresses.count; i++) {
        dialler_add_path(&endpoint->transport,
                         &(NetPath){.remote = address_of_own(def->addresses.items[i])});
    }
    return &endpoint->transport;
}

void dialler_add_path(Transport *transport, const NetPath *path)
{
    Dialler *dialler = (Dialler *)transport;
    if (find_attempt(dialler, path) != NULL) {
        return;
    }
    dialler->attempt_count += dialler->attempt_count < MAX_PATHS;
    Attempt *attempt = &dialler->attempts[dialler->attempt_count - 1];
    attempt->path = *path;
    if (dialler->dialling) {
        start_attempt(dialler, attempt);
    }
}

DialStatus dialler_status(const Transport *transport)
{
    return ((const Dialler *)transport)->status;
}

bool dialler_is_dialling(const Transport *transport)
{
    return ((const Dialler *)transport)->dialling;
}
