/* The datagrams to and from a hub, as docs/hub.md lays them out. No I/O. */
#pragma once

#include "protocol/hub/invite.h"
#include "protocol/query/query.h"
#include "protocol/transport/cookie.h"

enum {
    HUB_COOKIE_SIZE = 58, /* bytes: and the least in a request, which it may answer */
    RELAY_HEADER_SIZE = 10,
    SEAL_SIZE = 32,

    MAX_LOCAL_ADDRESSES = 4,
    MAX_PAGE_ENTRIES = 8, /* fewer, if their texts are long */
    MAX_CIRCUITS_PER_SERVER = 256,

    HEARTBEAT_S = 5, /* shorter than a cookie lasts */
    HUB_MEMORY_S = 4 * HEARTBEAT_S,

    RELAY_CIRCUIT = 1, /* in a NetPath */
};

_Static_assert((int)RELAY_HEADER_SIZE <= (int)MAX_WRAPPING_SIZE, "transports leave room for it");

/* The numbers are on the wire: add at the end. */
typedef enum {
    HUB_COOKIE = DATAGRAM_FIRST_FREE_KIND, /* the reply to any request that lacks a good one */
    HUB_REGISTER,
    HUB_REGISTERED,
    HUB_CALL,
    HUB_ANSWER,
    HUB_INTRODUCTION, /* from the hub to the server that was called */
    HUB_PUNCH,        /* from that server straight to the caller */
    HUB_LIST,
    HUB_PAGE,
    HUB_RELAYED,
    HUB_LOST, /* the reply to a relayed datagram whose circuit the hub does not know */
} HubKind;

static inline bool hub_kind_is_request(HubKind kind)
{
    return kind == HUB_REGISTER || kind == HUB_CALL || kind == HUB_LIST;
}

/* These are on the wire too. One that is not known reads as HUB_REFUSED. */
typedef enum {
    HUB_GRANTED,
    HUB_REFUSED,
    HUB_UNKNOWN_SERVER,
    HUB_BANNED,
    HUB_FULL,
    HUB_OVER_SHARE, /* of that server, or of that address */
    HUB_BUDGET_SPENT,
    HUB_NO_RELAY,
    HUB_VERDICT_COUNT
} HubVerdict;

/* For metrics: "over_share". And for people: "it is full". */
extern const char *const HUB_VERDICT_NAMES[HUB_VERDICT_COUNT];
extern const char *const HUB_VERDICT_TEXTS[HUB_VERDICT_COUNT];

/* What a server says of itself. */
typedef struct {
    ServerInfo info; /* but for its map, version, protocol and teams */
    bool is_public;
    uint16_t open_port;     /* at its router: the one that was mapped, or else its own */
    uint16_t round_trip_ms; /* to the hub */
    AddressList local;      /* for callers behind the same router */
    char hub_place[PLACE_SIZE];
} Advert;

/* A public match. */
typedef struct {
    ServerId server;
    ServerInfo info;
    Address address; /* a wildcard host stands for the hub's own, here and in an answer */
    uint16_t round_trip_ms;
} PageEntry;

typedef struct {
    HubKind kind;
    uint64_t token; /* chosen by whoever asks, and in all that the hub sends them */
    Cookie cookie;  /* each reply brings a fresh one */
    union {
        uint8_t hub_key[NOISE_KEY_SIZE];
        struct {
            uint8_t key[NOISE_KEY_SIZE];
            uint16_t port;
            bool leaving;
            Advert advert;
        } registration; /* and then a seal */
        struct {
            HubVerdict verdict;
            char place[PLACE_SIZE]; /* that invites should name */
        } registered;
        struct {
            ServerId server;
            bool wants_relay;
        } call;
        struct {
            HubVerdict verdict; /* of the call, or of the relay if there are addresses */
            AddressList addresses;
            uint64_t ticket; /* of the circuit; 0 for none */
        } answer;
        struct {
            Address caller;
            uint64_t callers_token, ticket;
        } introduction;
        struct {
            uint32_t from, next; /* cursors; a list starts from 0, and ends when the next is 0 */
            uint32_t count;      /* a request has only `from` */
            PageEntry entries[MAX_PAGE_ENTRIES];
        } page;
    };
} HubMessage;

typedef struct {
    uint8_t bytes[MAX_DATAGRAM_SIZE];
    size_t size;
} HubPacket;

static inline Bytes hub_packet_bytes(const HubPacket *packet)
{
    return (Bytes){packet->bytes, packet->size};
}

/* Any kind but the relay's two. A reader ignores what follows the fields that it knows. */
HubPacket hub_message_write(const HubMessage *message);
bool hub_message_read(Bytes datagram, HubMessage *message);

/* False if the page is full, or would no longer fit one datagram. An empty one takes any entry. */
bool hub_page_add(HubMessage *message, const PageEntry *entry);

/* A registration ends with a seal: a MAC under a key that only the hub and the holder of the
 * server's key can work out. Each fails on a public key that X25519 refuses. */
typedef struct {
    uint8_t bytes[32];
} SealKey;

bool seal_key_of_server(const KeyPair *own, const uint8_t hub[NOISE_KEY_SIZE], SealKey *key);
bool seal_key_of_hub(const KeyPair *own, const uint8_t server[NOISE_KEY_SIZE], SealKey *key);
void seal_add(HubPacket *packet, const SealKey *key);
bool seal_holds(Bytes datagram, const SealKey *key);

/* The relay carries only the datagrams of encrypted connections. Empty if it is none, or too long.
 */
HubPacket relayed_write(uint64_t ticket, Bytes payload);
bool relayed_read(Bytes datagram, uint64_t *ticket, Bytes *payload);

HubPacket lost_write(uint64_t ticket);
bool lost_read(Bytes datagram, uint64_t *ticket);
