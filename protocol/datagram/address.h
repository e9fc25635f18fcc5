/* An IPv4 or IPv6 address with its UDP or TCP port. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "shared/base/error.h"

enum {
    DEFAULT_PORT = 27990,
    HOST_SIZE = 16,
    ADDRESS_TEXT_SIZE = 72,
    MAX_RESOLVED = 8, /* half of each kind */
};

/* Zeroed is "::": every address of this machine, of both kinds. */
typedef struct {
    uint8_t host[HOST_SIZE]; /* an IPv4 address is mapped, as ::ffff:a.b.c.d */
    uint32_t scope;          /* the interface of a link-local IPv6 address */
    uint16_t port;
} Address;

typedef struct {
    Address items[MAX_RESOLVED];
    uint32_t count;
} AddressList;

/* The host is a number: 0x7f000001 is 127.0.0.1. */
Address address_ipv4(uint32_t host, uint16_t port);
uint32_t address_ipv4_host(Address address);

bool address_is_ipv4(Address address);
bool address_is_wildcard(Address address); /* :: or 0.0.0.0 */
bool address_equal(Address a, Address b);

/* Equal for addresses that limits treat as one: an IPv4 address, or an IPv6 /64, which is what
 * one subscriber is given. */
uint64_t address_origin(Address address);

/* Where this machine reaches a socket that is bound there. */
Address address_of_own(Address bound);

/* "127.0.0.1:27990" or "[::1]:27990", and the same without the port and brackets. */
void address_text(Address address, char text[ADDRESS_TEXT_SIZE]);
void address_host_text(Address address, char text[ADDRESS_TEXT_SIZE]);

/* Reads an address in figures, with or without brackets, and with no port. */
bool address_parse_host(const char *text, Address *address);

/* Reads HOST:PORT, [HOST]:PORT, or HOST for the default port. A name is looked up, which may block.
 */
bool address_resolve(const char *text, AddressList *found, Error *error);
bool address_resolve_at(const char *text, uint16_t default_port, AddressList *found, Error *error);

/* Sets the host alone, for binding. Of a name's addresses it prefers an IPv4 one. */
bool address_resolve_host(const char *host, Address *address, Error *error);

struct sockaddr;
struct sockaddr_storage;

/* The system's form is of the given family. AF_INET6 holds both kinds. Returns its size. */
size_t address_to_system(Address address, int family, struct sockaddr_storage *system);
Address address_from_system(const struct sockaddr *system);
