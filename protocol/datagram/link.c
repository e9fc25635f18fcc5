#include "protocol/datagram/link.h"

#include <string.h>

#define QUEUE_LIMIT_S 0.3 /* before the rate cap; what would wait longer is dropped */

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

Arrivals link_carry(Link *link, const Datagram *datagram, double now_s)
{
    const LinkConditions *conditions = &link->conditions;
    double departure_s = now_s;
    if (conditions->bits_per_second > 0) {
        if (link->busy_until_s > now_s + QUEUE_LIMIT_S) {
            return (Arrivals){0};
        }
        const double bits =
            8 * (double)(datagram->bytes.size + net_path_header_size(&datagram->path));
        departure_s = scalar_max(now_s, link->busy_until_s) + bits / conditions->bits_per_second;
        link->busy_until_s = departure_s;
    }
    if (is_lost(link)) {
        return (Arrivals){0};
    }
    Arrivals arrivals = {.count = chance(link, conditions->duplication) ? 2 : 1};
    for (uint32_t i = 0; i < arrivals.count; i++) {
        const double jitter_s = random_between(&link->random, -1, 1) * conditions->jitter_s;
        arrivals.times_s[i] = departure_s + conditions->delay_s + jitter_s;
    }
    return arrivals;
}

void inbox_post(Inbox *inbox, Link *link, const Datagram *datagram, double now_s)
{
    const Arrivals arrivals = link_carry(link, datagram, now_s);
    for (uint32_t i = 0; i < arrivals.count; i++) {
        const size_t size = datagram->bytes.size;
        const InFlight copy = {arrivals.times_s[i], datagram->path,
                               memcpy(memory_allocate(size, 1), datagram->bytes.data, size), size};
        uint32_t at = LIST_APPEND(inbox->flying, copy);
        for (; at > inbox->taken && inbox->flying.items[at - 1].due_s > copy.due_s; at--) {
            inbox->flying.items[at] = inbox->flying.items[at - 1];
        }
        inbox->flying.items[at] = copy;
    }
}

static void forget_taken(Inbox *inbox)
{
    InFlight *items = inbox->flying.items;
    for (uint32_t i = 0; i < inbox->taken; i++) {
        free(items[i].bytes);
    }
    inbox->flying.count -= inbox->taken;
    memmove(items, items + inbox->taken, inbox->flying.count * sizeof *items);
    inbox->taken = 0;
}

bool inbox_take(Inbox *inbox, double now_s, Datagram *datagram)
{
    if (inbox->taken > inbox_count(inbox)) {
        forget_taken(inbox);
    }
    if (inbox_count(inbox) == 0 || inbox->flying.items[inbox->taken].due_s > now_s) {
        return false;
    }
    const InFlight *first = &inbox->flying.items[inbox->taken++];
    *datagram = (Datagram){first->path, {first->bytes, first->size}};
    return true;
}

void inbox_free(Inbox *inbox)
{
    for (uint32_t i = 0; i < inbox->flying.count; i++) {
        free(inbox->flying.items[i].bytes);
    }
    free(inbox->flying.items);
    *inbox = (Inbox){0};
}
