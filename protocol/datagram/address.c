#include "protocol/datagram/address.h"

#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "protocol/wire/bytes.h"
#include "shared/base/number.h"
#include "shared/base/utf8.h"

enum {
    HOST_NAME_SIZE = 256,
    IPV4_OFFSET = 12,
};

static const uint8_t IPV4_PREFIX[IPV4_OFFSET] = {[10] = 0xFF, [11] = 0xFF};

Address address_ipv4(uint32_t host, uint16_t port)
{
    Address address = {.port = port};
    memcpy(address.host, IPV4_PREFIX, IPV4_OFFSET);
    big_endian_store(address.host + IPV4_OFFSET, 4, host);
    return address;
}

uint32_t address_ipv4_host(Address address)
{
    return (uint32_t)big_endian_load(address.host + IPV4_OFFSET, 4);
}

bool address_is_ipv4(Address address)
{
    return memcmp(address.host, IPV4_PREFIX, IPV4_OFFSET) == 0;
}

bool address_is_wildcard(Address address)
{
    return address_equal(address, (Address){.port = address.port}) ||
           address_equal(address, address_ipv4(0, address.port));
}

bool address_equal(Address a, Address b)
{
    return a.port == b.port && a.scope == b.scope && memcmp(a.host, b.host, HOST_SIZE) == 0;
}

/* The two kinds cannot meet: no IPv6 network begins with 32 zero bits, but for ::1. */
uint64_t address_origin(Address address)
{
    return address_is_ipv4(address) ? address_ipv4_host(address) : big_endian_load(address.host, 8);
}

Address address_of_own(Address bound)
{
    return address_is_wildcard(bound) ? address_ipv4(INADDR_LOOPBACK, bound.port) : bound;
}

void address_host_text(Address address, char text[ADDRESS_TEXT_SIZE])
{
    if (address_is_ipv4(address)) {
        uv_inet_ntop(AF_INET, address.host + IPV4_OFFSET, text, ADDRESS_TEXT_SIZE);
        return;
    }
    uv_inet_ntop(AF_INET6, address.host, text, ADDRESS_TEXT_SIZE);
    if (address.scope != 0) {
        snprintf(text + strlen(text), sizeof "%4294967295", "%%%u", address.scope);
    }
}

void address_text(Address address, char text[ADDRESS_TEXT_SIZE])
{
    char host[ADDRESS_TEXT_SIZE];
    address_host_text(address, host);
    snprintf(text, ADDRESS_TEXT_SIZE, address_is_ipv4(address) ? "%.60s:%u" : "[%.60s]:%u", host,
             address.port);
}

size_t address_to_system(Address address, int family, struct sockaddr_storage *system)
{
    if (family == AF_INET) {
        const struct sockaddr_in four = {.sin_family = AF_INET,
                                         .sin_port = htons(address.port),
                                         .sin_addr.s_addr = htonl(address_ipv4_host(address))};
        memcpy(system, &four, sizeof four);
        return sizeof four;
    }
    struct sockaddr_in6 six = {
        .sin6_family = AF_INET6, .sin6_port = htons(address.port), .sin6_scope_id = address.scope};
    memcpy(&six.sin6_addr, address.host, HOST_SIZE);
    memcpy(system, &six, sizeof six);
    return sizeof six;
}

Address address_from_system(const struct sockaddr *system)
{
    if (system->sa_family == AF_INET) {
        struct sockaddr_in four;
        memcpy(&four, system, sizeof four);
        return address_ipv4(ntohl(four.sin_addr.s_addr), ntohs(four.sin_port));
    }
    struct sockaddr_in6 six;
    memcpy(&six, system, sizeof six);
    Address address = {.scope = six.sin6_scope_id, .port = ntohs(six.sin6_port)};
    memcpy(address.host, &six.sin6_addr, HOST_SIZE);
    return address;
}

static bool look_up(const char *host, uint16_t port, AddressList *found, Error *error)
{
    struct addrinfo *answers = NULL;
    *found = (AddressList){0};
    if (getaddrinfo(host, NULL, &(struct addrinfo){.ai_socktype = SOCK_DGRAM}, &answers) != 0) {
        return error_set(error, "cannot find the host '%s'", host);
    }
    uint32_t of_kind[2] = {0};
    for (const struct addrinfo *answer = answers; answer != NULL; answer = answer->ai_next) {
        Address address = address_from_system(answer->ai_addr);
        address.port = port;
        if (of_kind[address_is_ipv4(address)]++ < MAX_RESOLVED / 2) {
            found->items[found->count++] = address;
        }
    }
    freeaddrinfo(answers);
    return true;
}

/* Splits the text in place, and drops the spaces round it. The port is NULL if there is none. */
static bool split(char *text, const char **host, const char **port)
{
    utf8_trim(text);
    char *colon = strchr(text, ':') == strrchr(text, ':') ? strchr(text, ':') : NULL;
    if (text[0] == '[') {
        char *bracket = strchr(++text, ']');
        if (bracket == NULL || (bracket[1] != '\0' && bracket[1] != ':')) {
            return false;
        }
        *bracket = '\0';
        colon = bracket[1] == ':' ? bracket + 1 : NULL;
    }
    if (colon != NULL) {
        *colon = '\0';
    }
    *host = text;
    *port = colon != NULL ? colon + 1 : NULL;
    return text[0] != '\0';
}

bool address_parse_host(const char *text, Address *address)
{
    char copy[ADDRESS_TEXT_SIZE];
    const char *host = NULL;
    const char *port = NULL;
    *address = address_ipv4(0, 0);
    return (size_t)snprintf(copy, sizeof copy, "%s", text) < sizeof copy &&
           split(copy, &host, &port) && port == NULL &&
           (uv_inet_pton(AF_INET, host, address->host + IPV4_OFFSET) == 0 ||
            uv_inet_pton(AF_INET6, host, address->host) == 0);
}

/* Names the slips that no look-up could mend. */
static bool check_host(const char *host, Error *error)
{
    const char *slash = strchr(host, '/');
    if (slash != NULL) {
        return error_set(error,
                         "'%s' is neither an address nor a whole invite; an address has no '%s'",
                         host, slash);
    }
    uint8_t bytes[HOST_SIZE];
    return strchr(host, ':') == NULL || uv_inet_pton(AF_INET6, host, bytes) == 0 ||
           error_set(error, "'%s' is not an IPv6 address; one with a port is written [IPV6]:PORT",
                     host);
}

bool address_resolve_at(const char *text, uint16_t default_port, AddressList *found, Error *error)
{
    char copy[HOST_NAME_SIZE];
    const char *host = NULL;
    const char *port_text = NULL;
    if ((size_t)snprintf(copy, sizeof copy, "%s", text) >= sizeof copy ||
        !split(copy, &host, &port_text)) {
        return error_set(error, "expected HOST:PORT or [IPV6]:PORT, not '%s'", text);
    }
    uint64_t port = default_port;
    if (port_text != NULL && !parse_whole_number(port_text, 1, UINT16_MAX, &port, error)) {
        return error_prefix(error, "the port");
    }
    return check_host(host, error) && look_up(host, (uint16_t)port, found, error);
}

bool address_resolve(const char *text, AddressList *found, Error *error)
{
    return address_resolve_at(text, DEFAULT_PORT, found, error);
}

bool address_resolve_host(const char *host, Address *address, Error *error)
{
    AddressList found = {0};
    if (!address_resolve_at(host, 0, &found, error)) {
        return false;
    }
    if (found.items[0].port != 0) {
        return error_set(error, "expected an address without a port, not '%s'", host);
    }
    uint32_t chosen = 0;
    for (uint32_t i = found.count; i-- > 0;) {
        chosen = address_is_ipv4(found.items[i]) ? i : chosen;
    }
    found.items[chosen].port = address->port;
    *address = found.items[chosen];
    return true;
}
