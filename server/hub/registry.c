#include "server/hub/registry.h"

#include <assert.h>
#include <string.h>

#include "protocol/datagram/interfaces.h"
#include "shared/base/memory.h"

Registry registry_create(uint32_t capacity, uint32_t most_per_origin, Socket *socket)
{
    return (Registry){memory_allocate(capacity, sizeof(Registration)), .capacity = capacity,
                      .most_per_origin = most_per_origin,
                      .index = path_index_create(capacity, socket)};
}

void registry_free(Registry *registry)
{
    path_index_free(&registry->index);
    free(registry->slots);
}

/* An id has the shape of an address, and anyone can choose one, so the same index serves. */
static NetPath key_of(ServerId id)
{
    _Static_assert((int)FINGERPRINT_SIZE == (int)HOST_SIZE, "one stands for the other");
    NetPath key = {.remote.port = id.port};
    memcpy(key.remote.host, id.fingerprint.bytes, HOST_SIZE);
    return key;
}

Registration *registry_find(const Registry *registry, ServerId id)
{
    const NetPath key = key_of(id);
    const uint32_t slot = path_index_first(&registry->index, &key);
    return slot != NO_SLOT ? &registry->slots[slot] : NULL;
}

static bool is_from(const Registration *server, Address address)
{
    const Contact *contact = &server->contacts[!address_is_ipv4(address)];
    return contact->live && address_origin(contact->path.remote) == address_origin(address);
}

static uint32_t count_from(const Registry *registry, Address address)
{
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < registry->capacity; slot++) {
        count += is_from(&registry->slots[slot], address);
    }
    return count;
}

static Registration *add(Registry *registry, ServerId id)
{
    uint32_t slot = 0;
    while (registry->slots[slot].used) {
        slot++;
    }
    const NetPath key = key_of(id);
    path_index_set(&registry->index, slot, &key);
    registry->slots[slot] = (Registration){true, .id = id};
    registry->count++;
    return &registry->slots[slot];
}

HubVerdict registry_admit(Registry *registry, ServerId id, uint64_t token, const NetPath *path,
                          double now_s, Registration **admitted)
{
    Registration *server = registry_find(registry, id);
    assert(registry->slots != NULL);
    if (server == NULL && registry->count == registry->capacity) {
        return HUB_FULL;
    }
    if ((server == NULL || !is_from(server, path->remote)) &&
        count_from(registry, path->remote) >= registry->most_per_origin) {
        return HUB_OVER_SHARE;
    }
    server = server != NULL ? server : add(registry, id);
    if (server->token != token) { /* it has restarted, perhaps elsewhere */
        memset(server->contacts, 0, sizeof server->contacts);
        server->token = token;
    }
    server->contacts[!address_is_ipv4(path->remote)] = (Contact){true, *path, now_s};
    *admitted = server;
    return HUB_GRANTED;
}

void registry_remove(Registry *registry, Registration *server)
{
    path_index_clear(&registry->index, (uint32_t)(server - registry->slots));
    *server = (Registration){0};
    registry->count--;
}

bool registration_is_alive(Registration *server, double now_s)
{
    bool alive = false;
    for (int i = 0; i < HUB_LINE_COUNT; i++) {
        Contact *contact = &server->contacts[i];
        contact->live &= now_s - contact->heard_s < HUB_MEMORY_S;
        alive |= contact->live;
    }
    return alive;
}

const Contact *registration_contact(const Registration *server, Address like)
{
    const bool ipv6 = !address_is_ipv4(like);
    return &server->contacts[server->contacts[ipv6].live ? ipv6 : !ipv6];
}

bool registration_is_at(const Registration *server, const NetPath *path)
{
    const Contact *contact = &server->contacts[!address_is_ipv4(path->remote)];
    return contact->live && net_path_equal(&contact->path, path);
}

static void offer(AddressList *list, Address address, uint16_t port)
{
    address.port = port;
    address.scope = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        if (address_equal(list->items[i], address)) {
            return;
        }
    }
    if (port != 0 && list->count < MAX_RESOLVED) {
        list->items[list->count++] = address;
    }
}

/* A server on the hub's own machine or network is seen at an address that means nothing to a caller
 * from farther off, who should try the hub's host instead. */
static void offer_contact(AddressList *list, const Contact *contact, uint16_t open_port,
                          Address caller)
{
    const Address seen = contact->path.remote;
    if (contact->live && address_range(seen) < address_range(caller)) {
        offer(list, (Address){0}, open_port);
    } else if (contact->live) {
        offer(list, seen, open_port);
        offer(list, seen, seen.port);
    }
}

/* Only the addresses that the hub has seen are proved. So that no server can aim its callers at
 * others, those that it claims count only if they are private, and only for its neighbours. */
AddressList registration_addresses(const Registration *server, Address caller)
{
    const Advert *advert = &server->advert;
    const uint16_t open_port = advert->open_port != 0 ? advert->open_port : server->id.port;
    const bool ipv6 = !address_is_ipv4(caller);
    AddressList list = {0};
    offer_contact(&list, &server->contacts[ipv6], ipv6 ? server->id.port : open_port, caller);
    offer_contact(&list, &server->contacts[!ipv6], ipv6 ? open_port : server->id.port, caller);
    for (uint32_t i = 0; is_from(server, caller) && i < advert->local.count; i++) {
        const AddressRange range = address_range(advert->local.items[i]);
        if (range == RANGE_LOCAL_NETWORK || range == RANGE_CARRIER) {
            offer(&list, advert->local.items[i], server->id.port);
        }
    }
    return list;
}
