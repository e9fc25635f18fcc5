#include "server/host/port_mapper.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <uv.h>

#include "shared/base/memory.h"

#define SECOND_NS UINT64_C(1000000000)

enum {
    DISCOVERY_MS = 1000,
    DISCOVERY_HOPS = 2,
    RENEWALS_PER_LEASE = 5,
    PORTS_TO_TRY = 8, /* when another machine has ours */
    FAREWELL_S = 2,

    /* A router's errors, from the WANIPConnection specification. */
    PORT_IS_TAKEN = 718,
    ONLY_PERMANENT_LEASES = 725,
};

struct PortMapper {
    Address bound;
    unsigned lease_s;
    atomic_int owners; /* the caller and the thread; the last to let go frees it */

    uv_mutex_t lock; /* of the rest */
    uv_cond_t changed;
    Mapping status;
    bool stopping;
    bool busy; /* there may be a mapping that has not been removed */
};

typedef struct {
    bool found;
    struct UPNPUrls urls;
    struct IGDdatas data;
    char own_host[ADDRESS_TEXT_SIZE];
    uint16_t mapped_port; /* 0 for none */
} Router;

typedef struct {
    char text[12];
} Figures;

static Figures figures(unsigned number)
{
    Figures result;
    snprintf(result.text, sizeof result.text, "%u", number);
    return result;
}

static bool find_router(Router *router, Address bound, Error *error)
{
    static const char *const KINDS[] = {"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                        "urn:schemas-upnp-org:device:InternetGatewayDevice:2",
                                        NULL};
    const bool anywhere = address_is_wildcard(bound);
    if (!anywhere && !address_is_ipv4(bound)) {
        return error_set(error, "only an IPv4 port can be mapped");
    }
    char own[ADDRESS_TEXT_SIZE];
    address_host_text(bound, own);
    struct UPNPDev *devices =
        upnpDiscoverDevices(KINDS, DISCOVERY_MS, anywhere ? NULL : own, "", UPNP_LOCAL_PORT_ANY,
                            false, DISCOVERY_HOPS, &(int){0}, true);
    FreeUPNPUrls(&router->urls);
#if MINIUPNPC_API_VERSION >= 18
    const int kind = UPNP_GetValidIGD(devices, &router->urls, &router->data, router->own_host,
                                      sizeof router->own_host, NULL, 0);
#else
    const int kind = UPNP_GetValidIGD(devices, &router->urls, &router->data, router->own_host,
                                      sizeof router->own_host);
#endif
    freeUPNPDevlist(devices);
    if (!anywhere) {
        address_host_text(bound, router->own_host);
    }
    router->found = kind > 0 && router->data.first.servicetype[0] != '\0';
    return router->found || error_set(error, "no router answered; UPnP may be turned off in it");
}

static int ask_for(const PortMapper *mapper, const Router *router, uint16_t port, unsigned lease_s)
{
    return UPNP_AddPortMapping(router->urls.controlURL, router->data.first.servicetype,
                               figures(port).text, figures(mapper->bound.port).text,
                               router->own_host, "Dogfight", "UDP", NULL, figures(lease_s).text);
}

/* It keeps the port that it has, and else prefers the same outside as inside. */
static bool map(const PortMapper *mapper, Router *router, Error *error)
{
    const uint16_t first = router->mapped_port != 0 ? router->mapped_port : mapper->bound.port;
    int result = PORT_IS_TAKEN;
    for (int port = first;
         result == PORT_IS_TAKEN && port < first + PORTS_TO_TRY && port <= UINT16_MAX; port++) {
        result = ask_for(mapper, router, (uint16_t)port, mapper->lease_s);
        if (result == ONLY_PERMANENT_LEASES) {
            result = ask_for(mapper, router, (uint16_t)port, 0);
        }
        router->mapped_port = result == UPNPCOMMAND_SUCCESS ? (uint16_t)port : router->mapped_port;
    }
    router->found = result == UPNPCOMMAND_SUCCESS; /* else it may have moved */
    const char *reason = strupnperror(result);
    return router->found || error_set(error, "the router refused (%s, error %d)",
                                      reason != NULL ? reason : "no reason", result);
}

static Address outside_address(const Router *router)
{
    char text[ADDRESS_TEXT_SIZE] = "";
    Address outside;
    UPNP_GetExternalIPAddress(router->urls.controlURL, router->data.first.servicetype, text);
    const bool known = address_parse_host(text, &outside) && address_is_ipv4(outside);
    return address_ipv4(known ? address_ipv4_host(outside) : 0, router->mapped_port);
}

/* False if it is stopping, and should map nothing. */
static bool begin_mapping(PortMapper *mapper)
{
    uv_mutex_lock(&mapper->lock);
    const bool goes_on = !mapper->stopping;
    mapper->busy |= goes_on;
    uv_mutex_unlock(&mapper->lock);
    return goes_on;
}

static Mapping make_or_renew(PortMapper *mapper, Router *router)
{
    Mapping mapping = {.state = MAPPING_FAILED};
    const bool renewed = router->found && map(mapper, router, &mapping.problem);
    if (renewed || (find_router(router, mapper->bound, &mapping.problem) && begin_mapping(mapper) &&
                    map(mapper, router, &mapping.problem))) {
        mapping = (Mapping){MAPPING_MADE, .outside = outside_address(router)};
    }
    return mapping;
}

/* False once it is stopping. */
static bool report_and_rest(PortMapper *mapper, const Mapping *mapping)
{
    uv_mutex_lock(&mapper->lock);
    mapper->status = *mapping;
    if (!mapper->stopping) {
        uv_cond_timedwait(&mapper->changed, &mapper->lock,
                          mapper->lease_s * SECOND_NS / RENEWALS_PER_LEASE);
    }
    const bool goes_on = !mapper->stopping;
    uv_mutex_unlock(&mapper->lock);
    return goes_on;
}

static void release(PortMapper *mapper)
{
    if (atomic_fetch_sub(&mapper->owners, 1) == 1) {
        uv_cond_destroy(&mapper->changed);
        uv_mutex_destroy(&mapper->lock);
        free(mapper);
    }
}

static void *run(void *context)
{
    PortMapper *mapper = context;
    Router router = {0};
    Mapping mapping;
    do {
        mapping = make_or_renew(mapper, &router);
    } while (report_and_rest(mapper, &mapping));
    if (router.found && router.mapped_port != 0) {
        UPNP_DeletePortMapping(router.urls.controlURL, router.data.first.servicetype,
                               figures(router.mapped_port).text, "UDP", NULL);
    }
    FreeUPNPUrls(&router.urls);
    uv_mutex_lock(&mapper->lock);
    mapper->busy = false;
    uv_cond_broadcast(&mapper->changed);
    uv_mutex_unlock(&mapper->lock);
    release(mapper);
    return NULL;
}

PortMapper *port_mapper_start(Address bound, unsigned lease_s)
{
    PortMapper *mapper = memory_allocate(1, sizeof *mapper);
    mapper->bound = bound;
    mapper->lease_s = lease_s;
    mapper->owners = 2;

    /* Not libuv's threads, which must be joined: a router that hangs must not hold up an exit. */
    pthread_t thread;
    if (uv_mutex_init(&mapper->lock) != 0 || uv_cond_init(&mapper->changed) != 0 ||
        pthread_create(&thread, NULL, run, mapper) != 0) {
        abort();
    }
    pthread_detach(thread);
    return mapper;
}

Mapping port_mapper_status(PortMapper *mapper)
{
    uv_mutex_lock(&mapper->lock);
    const Mapping status = mapper->status;
    uv_mutex_unlock(&mapper->lock);
    return status;
}

void port_mapper_stop(PortMapper *mapper)
{
    if (mapper == NULL) {
        return;
    }
    uv_mutex_lock(&mapper->lock);
    mapper->stopping = true;
    uv_cond_broadcast(&mapper->changed);
    while (mapper->busy &&
           uv_cond_timedwait(&mapper->changed, &mapper->lock, FAREWELL_S * SECOND_NS) == 0) {
    }
    uv_mutex_unlock(&mapper->lock);
    release(mapper);
}
