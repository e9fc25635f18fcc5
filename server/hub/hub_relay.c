#include "server/hub/hub_relay.h"

#include <math.h>

#include "shared/base/memory.h"

/* Seconds. */
#define CIRCUIT_MEMORY_S 10.0 /* longer than the outages that a connection rides out */
#define BURST_S 3.0           /* of its rate, which a circuit may take at once: for a welcome */
#define DAY_S (24 * 3600.0)

typedef enum {
    TO_SERVER,
    TO_CALLER,
    WAY_COUNT
} Way;

struct Circuit {
    uint64_t ticket; /* 0 if it is closed */
    const Registration *server;
    NetPath caller;
    double called_s;
    double paid_until_s[WAY_COUNT]; /* when all that it has carried would have gone at its rate */
};

HubRelay hub_relay_create(RelayQuotas quotas, Socket *socket)
{
    const uint32_t capacity = quotas.circuits > 0 ? quotas.circuits : 1;
    return (HubRelay){socket, quotas, memory_allocate(capacity, sizeof(Circuit)),
                      .callers = path_index_create(capacity, socket),
                      .day_began_s = socket_now(socket)};
}

void hub_relay_free(HubRelay *relay)
{
    path_index_free(&relay->callers);
    free(relay->circuits);
}

static void close_circuit(HubRelay *relay, uint32_t slot)
{
    relay->count -= relay->circuits[slot].ticket != 0;
    relay->circuits[slot] = (Circuit){0};
    path_index_clear(&relay->callers, slot);
}

static bool share_an_origin(const Registration *a, const Registration *b)
{
    bool shared = false;
    for (int i = 0; i < HUB_LINE_COUNT; i++) {
        shared |= a->contacts[i].live && b->contacts[i].live &&
                  address_origin(a->contacts[i].path.remote) ==
                      address_origin(b->contacts[i].path.remote);
    }
    return shared;
}

static bool is_within_share(const HubRelay *relay, const Registration *server, Address caller)
{
    uint32_t servers = 0;
    uint32_t callers = 0;
    for (uint32_t slot = 0; slot < relay->quotas.circuits; slot++) {
        const Circuit *circuit = &relay->circuits[slot];
        if (circuit->ticket != 0) {
            servers += share_an_origin(circuit->server, server);
            callers += address_origin(circuit->caller.remote) == address_origin(caller);
        }
    }
    return servers < relay->quotas.share && callers < relay->quotas.share;
}

static uint32_t add_circuit(HubRelay *relay, const Registration *server, const NetPath *caller)
{
    uint32_t slot = 0;
    while (relay->circuits[slot].ticket != 0) {
        slot++;
    }
    uint64_t secret = 0;
    socket_random_bytes(relay->socket, &secret, sizeof secret);
    relay->circuits[slot] = (Circuit){(secret | 1) << 16 | slot, server, .caller = *caller};
    path_index_set(&relay->callers, slot, caller);
    relay->count++;
    return slot;
}

static bool is_spent(const HubRelay *relay)
{
    return relay->bytes_today >= relay->quotas.daily_bytes;
}

HubVerdict hub_relay_open(HubRelay *relay, const Registration *server, const NetPath *caller,
                          double now_s, uint64_t *ticket)
{
    if (relay->quotas.circuits == 0 || is_spent(relay)) {
        return relay->quotas.circuits == 0 ? HUB_NO_RELAY : HUB_BUDGET_SPENT;
    }
    uint32_t slot = path_index_first(&relay->callers, caller);
    if (slot != NO_SLOT && relay->circuits[slot].server != server) {
        close_circuit(relay, slot);
        slot = NO_SLOT;
    }
    if (slot == NO_SLOT) {
        if (relay->count == relay->quotas.circuits) {
            return HUB_FULL;
        }
        if (!is_within_share(relay, server, caller->remote)) {
            return HUB_OVER_SHARE;
        }
        slot = add_circuit(relay, server, caller);
    }
    relay->circuits[slot].called_s = now_s;
    *ticket = relay->circuits[slot].ticket;
    return HUB_GRANTED;
}

static bool pay(HubRelay *relay, double *paid_until_s, size_t bytes, double now_s)
{
    const double cost_s = 8 * (double)bytes / (1000.0 * relay->quotas.kbit_per_second);
    const double until_s = fmax(*paid_until_s, now_s) + cost_s;
    if (until_s - now_s > BURST_S || is_spent(relay)) {
        relay->totals.over_quota++;
        return false;
    }
    *paid_until_s = until_s;
    relay->bytes_today += bytes;
    relay->totals.bytes += bytes;
    relay->totals.datagrams++;
    return true;
}

bool hub_relay_pass(HubRelay *relay, const Datagram *datagram, uint64_t ticket, double now_s)
{
    const uint32_t slot = ticket & UINT16_MAX;
    if (slot >= relay->quotas.circuits || relay->circuits[slot].ticket != ticket) {
        return false;
    }
    Circuit *circuit = &relay->circuits[slot];
    const Way way = net_path_equal(&datagram->path, &circuit->caller) ? TO_SERVER : TO_CALLER;
    if (way == TO_CALLER && !registration_is_at(circuit->server, &datagram->path)) {
        return false;
    }
    const NetPath *to = way == TO_CALLER
                            ? &circuit->caller
                            : &registration_contact(circuit->server, circuit->caller.remote)->path;
    if (pay(relay, &circuit->paid_until_s[way], datagram->bytes.size + net_path_header_size(to),
            now_s)) {
        relay->socket->send(relay->socket, to, datagram->bytes);
    }
    return true;
}

void hub_relay_close_all(HubRelay *relay, const Registration *server)
{
    for (uint32_t slot = 0; slot < relay->quotas.circuits; slot++) {
        if (relay->circuits[slot].server == server) {
            close_circuit(relay, slot);
        }
    }
}

void hub_relay_tend(HubRelay *relay, double now_s)
{
    for (uint32_t slot = 0; slot < relay->quotas.circuits; slot++) {
        const Circuit *circuit = &relay->circuits[slot];
        if (circuit->ticket != 0 && now_s - circuit->called_s > CIRCUIT_MEMORY_S) {
            close_circuit(relay, slot);
        }
    }
    if (now_s - relay->day_began_s >= DAY_S) {
        relay->day_began_s = now_s;
        relay->bytes_today = 0;
    }
}
