/* The servers that a hub knows. It keeps them only in memory, since each says all of it again every
 * few seconds. */
#pragma once

#include "protocol/datagram/path_index.h"
#include "protocol/hub/hub_line.h"

/* A proved address of a server's. */
typedef struct {
    bool live;
    NetPath path;
    double heard_s;
} Contact;

typedef struct {
    bool used;
    ServerId id;
    uint8_t key[NOISE_KEY_SIZE];
    SealKey seal_key;
    uint64_t token;
    Contact contacts[HUB_LINE_COUNT]; /* IPv4 and IPv6; at least one is live */
    Advert advert;
} Registration;

typedef struct {
    Registration *slots;
    uint32_t count, capacity;
    uint32_t most_per_origin;
    PathIndex index;
} Registry;

Registry registry_create(uint32_t capacity, uint32_t most_per_origin, Socket *socket);
void registry_free(Registry *registry);

/* Or NULL. */
Registration *registry_find(const Registry *registry, ServerId id);

/* Notes that the server is at that path, and adds it if it is new. The caller fills in the rest. */
HubVerdict registry_admit(Registry *registry, ServerId id, uint64_t token, const NetPath *path,
                          double now_s, Registration **admitted);

void registry_remove(Registry *registry, Registration *server);

/* Forgets the contacts that have fallen silent. False if that was all of them. */
bool registration_is_alive(Registration *server, double now_s);

/* The contact of the same kind as the address, if there is one; else the other. */
const Contact *registration_contact(const Registration *server, Address like);

bool registration_is_at(const Registration *server, const NetPath *path);

/* Where that caller may find it, the likeliest first. There is always one. */
AddressList registration_addresses(const Registration *server, Address caller);
