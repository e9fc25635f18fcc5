#include "server/host/outreach.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "protocol/datagram/interfaces.h"
#include "protocol/datagram/lookup.h"
#include "protocol/hub/registrar.h"
#include "server/host/port_mapper.h"
#include "shared/base/memory.h"

#define LOOK_AGAIN_S 10.0 /* while the hub is not found or is silent: it may have moved */

enum {
    LEASE_S = 600
};

struct Outreach {
    Socket *socket;
    Fingerprint fingerprint;
    PortMapper *mapper;   /* NULL unless it was asked for */
    Registrar *registrar; /* likewise; the transport destroys it */
    Advert advert;
    RegistrarState state;
    Lookup *lookup;
    double looked_up_s;
    Error lookup_problem;

    uv_mutex_t lock; /* of the report */
    OutreachReport report;
};

static AddressList local_addresses(Address bound)
{
    const Interfaces interfaces = interfaces_serving(bound);
    AddressList local = {0};
    for (uint32_t i = 0; i < interfaces.count && local.count < MAX_LOCAL_ADDRESSES; i++) {
        if (address_range(interfaces.items[i].address) != RANGE_INTERNET) {
            local.items[local.count++] = interfaces.items[i].address;
        }
    }
    return local;
}

Outreach *outreach_create(const OutreachDef *def, const KeyPair *key, Socket **socket)
{
    Outreach *outreach = memory_allocate(1, sizeof *outreach);
    const Address bound = (*socket)->address;
    if (uv_mutex_init(&outreach->lock) != 0) {
        abort();
    }
    if (def->maps_port) {
        outreach->mapper = port_mapper_start(bound, LEASE_S);
    }
    if (def->hub[0] != '\0') {
        outreach->registrar = registrar_create(*socket, key);
        outreach->advert = (Advert){.is_public = def->is_public, .local = local_addresses(bound)};
        memcpy(outreach->advert.hub_place, def->hub, PLACE_SIZE);
        *socket = registrar_socket(outreach->registrar);
    }
    outreach->socket = *socket;
    outreach->fingerprint = fingerprint_of(key->public_key);
    outreach->looked_up_s = -INFINITY;
    return outreach;
}

void outreach_destroy(Outreach *outreach)
{
    if (outreach != NULL) {
        port_mapper_stop(outreach->mapper);
        lookup_release(outreach->lookup);
        uv_mutex_destroy(&outreach->lock);
        free(outreach);
    }
}

#define TELL(news, its_kind, ...) \
    ((news)->kind = (its_kind), snprintf((news)->text, sizeof(news)->text, __VA_ARGS__))

static void follow_router(Outreach *outreach, OutreachReport *report)
{
    const Mapping mapping = port_mapper_status(outreach->mapper);
    const uint16_t port = outreach->socket->address.port;
    Invite direct = {.server.fingerprint = outreach->fingerprint};
    address_text(mapping.outside, direct.place);
    outreach->advert.open_port = mapping.outside.port;
    if (mapping.state == MAPPING_PENDING) {
        TELL(&report->router, NEWS_AWAITED, "Asking the router to open UDP port %u.", port);
    } else if (mapping.state == MAPPING_FAILED) {
        TELL(&report->router, NEWS_BAD, "UDP port %u was not opened: %s.", port,
             mapping.problem.message);
    } else if (address_range(mapping.outside) != RANGE_INTERNET) {
        TELL(&report->router, NEWS_BAD,
             "The router opened %s, but that is no public address: another router or the carrier "
             "is in the way, so friends need a hub.",
             direct.place);
    } else {
        TELL(&report->router, NEWS_GOOD, "The router opened %s.", direct.place);
        invite_text(&direct, report->invite);
    }
}

static void find_hub(Outreach *outreach)
{
    const double now_s = socket_now(outreach->socket);
    if (outreach->lookup == NULL && outreach->state != REGISTRAR_REGISTERED &&
        now_s - outreach->looked_up_s >= LOOK_AGAIN_S) {
        outreach->lookup = lookup_start(hub_resolve, outreach->advert.hub_place, 0);
    }
    AddressList found;
    const LookupState state = outreach->lookup != NULL
                                  ? lookup_poll(outreach->lookup, &found, &outreach->lookup_problem)
                                  : LOOKUP_PENDING;
    if (state == LOOKUP_FOUND) {
        registrar_aim(outreach->registrar, &found);
        outreach->lookup_problem = (Error){""};
    }
    if (state != LOOKUP_PENDING) {
        lookup_release(outreach->lookup);
        outreach->lookup = NULL;
        outreach->looked_up_s = now_s;
    }
}

static void follow_hub(Outreach *outreach, OutreachReport *report)
{
    const char *hub = outreach->advert.hub_place;
    find_hub(outreach);
    const RegistrarStatus status = registrar_update(outreach->registrar, &outreach->advert);
    outreach->state = status.state;
    if (status.state == REGISTRAR_REGISTERED) {
        TELL(&report->hub, NEWS_GOOD, "Registered at the hub %s, %s.", hub,
             outreach->advert.is_public ? "and in its public list" : "for those with the invite");
    } else if (status.state == REGISTRAR_REFUSED) {
        TELL(&report->hub, NEWS_BAD, "The hub %s refused this match: %s.", hub,
             status.refusal == HUB_OVER_SHARE
                 ? "it has as many matches from this address as it allows"
                 : HUB_VERDICT_TEXTS[status.refusal]);
    } else if (outreach->lookup_problem.message[0] != '\0') {
        TELL(&report->hub, NEWS_BAD, "No hub yet: %s. Still trying.",
             outreach->lookup_problem.message);
    } else if (status.state == REGISTRAR_UNANSWERED) {
        TELL(&report->hub, NEWS_BAD, "The hub %s does not answer. Still trying.", hub);
    } else {
        TELL(&report->hub, NEWS_AWAITED, "Registering at the hub %s.", hub);
    }
    if (status.invite.place[0] != '\0') { /* it works again when a lost hub comes back */
        invite_text(&status.invite, report->invite);
    }
}

void outreach_update(Outreach *outreach, const ServerInfo *info)
{
    OutreachReport report = {0};
    outreach->advert.info = *info;
    if (outreach->mapper != NULL) {
        follow_router(outreach, &report);
    }
    if (outreach->registrar != NULL) {
        follow_hub(outreach, &report);
    }
    uv_mutex_lock(&outreach->lock);
    outreach->report = report;
    uv_mutex_unlock(&outreach->lock);
}

OutreachReport outreach_report(Outreach *outreach)
{
    uv_mutex_lock(&outreach->lock);
    const OutreachReport report = outreach->report;
    uv_mutex_unlock(&outreach->lock);
    return report;
}
