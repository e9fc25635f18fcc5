#include "protocol/transport/link.h"

#include <string.h>

#define QUEUE_LIMIT_S 0.3 /* before the rate cap; what would wait longer is dropped */

enum {
    RECEIVE_BUFFER = 512, /* datagrams; a peer that does not read loses the rest, as on a socket */
    USUAL_BACKLOG = 32,   /* datagrams; a list keeps room for these */
};

size_t datagram_wire_size(const Datagram *datagram)
{
    return datagram->size +
           (datagram->kind == DATAGRAM_RAW ? IP_AND_UDP_HEADER_SIZE : MESSAGE_OVERHEAD);
}

void datagram_remove(DatagramList *list, uint32_t index)
{
    list->count--;
    memmove(&list->items[index], &list->items[index + 1], (list->count - index) * sizeof(Datagram));
    /* Room kept from each link's worst stall would pass for a leak in a long soak. */
    if (list->capacity > USUAL_BACKLOG && list->count < list->capacity / 4) {
        const DatagramList roomy = *list;
        list->capacity /= 2;
        list->items = memory_allocate(list->capacity, sizeof(Datagram));
        memcpy(list->items, roomy.items, list->count * sizeof(Datagram));
        free(roomy.items);
    }
}

static bool chance(Link *link, double share)
{
    return random_between(&link->random, 0, 1) < share;
}

/* Bursts are Gilbert's model: two states, with the odds set to keep the share that is lost. */
static bool is_lost(Link *link)
{
    const LinkConditions *conditions = &link->conditions;
    double share = conditions->loss;
    if (conditions->burst_length > 1 && share < 1) {
        const double recovery = 1 / conditions->burst_length;
        share = link->losing ? 1 - recovery : recovery * share / (1 - share);
    }
    link->losing = chance(link, share);
    return link->losing;
}

void link_send(Link *link, const Datagram *datagram, double now_s)
{
    const LinkConditions *conditions = &link->conditions;
    double departure_s = now_s;
    if (conditions->bits_per_second > 0) {
        if (link->busy_until_s > now_s + QUEUE_LIMIT_S) {
            return;
        }
        const double bits = 8 * (double)datagram_wire_size(datagram);
        departure_s = scalar_max(now_s, link->busy_until_s) + bits / conditions->bits_per_second;
        link->busy_until_s = departure_s;
    }
    if (is_lost(link)) {
        return;
    }
    const int copies = chance(link, conditions->duplication) ? 2 : 1;
    for (int i = 0; i < copies && link->flying.count < RECEIVE_BUFFER; i++) {
        const double jitter_s = random_between(&link->random, -1, 1) * conditions->jitter_s;
        const uint32_t added = LIST_APPEND(link->flying, *datagram);
        link->flying.items[added].due_s = departure_s + conditions->delay_s + jitter_s;
    }
}

bool link_receive(Link *link, double now_s, Datagram *datagram)
{
    const Datagram *flying = link->flying.items;
    uint32_t first = 0;
    for (uint32_t i = 1; i < link->flying.count; i++) {
        first = flying[i].due_s < flying[first].due_s ? i : first;
    }
    if (link->flying.count == 0 || flying[first].due_s > now_s) {
        return false;
    }
    *datagram = flying[first];
    datagram_remove(&link->flying, first);
    return true;
}
