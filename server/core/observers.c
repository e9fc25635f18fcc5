#include "server/core/observers.h"

#include <string.h>

enum {
    CHAPTER_TICKS = 30 * TICKS_PER_SECOND /* a seek plays through at most this much */
};

struct Observer {
    Transport transport; /* first: it leads from the channel to the def's `message` */
    ObserverDef def;
    Observers *owner;
    Observer *next;
    Channel channel;
    Replicator *replicator;
    uint32_t epoch;
    uint64_t chapter_tick;
    SeatNews *told; /* per seat */
};

static void pass_on(Transport *transport, PeerId peer, Delivery delivery, Bytes message)
{
    (void)peer, (void)delivery;
    const ObserverDef *def = &((Observer *)transport)->def;
    def->message(def->context, message);
}

static bool same_news(const SeatNews *a, const SeatNews *b)
{
    return a->present == b->present && a->bot == b->bot && a->away == b->away &&
           a->shares_ship == b->shares_ship && a->team == b->team && a->score == b->score &&
           a->kills == b->kills && a->deaths == b->deaths && a->assists == b->assists &&
           a->stats.final == b->stats.final && a->progress.stage == b->progress.stage &&
           a->progress.start_tick == b->progress.start_tick &&
           a->progress.time_ticks == b->progress.time_ticks && strcmp(a->name, b->name) == 0;
}

static void tell_of_seats(Observer *observer, bool all)
{
    const Seats *seats = observer->owner->seats;
    for (SeatId seat = 0; seat < seats->count; seat++) {
        const SeatNews *news = &seats->occupants[seat].news;
        if (all ? news->present
                : !same_news(news, &observer->told[seat]) && !seats_news_is_held(seats, seat)) {
            observer->told[seat] = *news;
            Message message = {MESSAGE_SEAT, .seat = seats_news_for(seats, seat, NO_SEAT)};
            message.seat.recent = !all;
            channel_send(&observer->channel, &message);
        }
    }
}

static void open_chapter(Observer *observer)
{
    Publisher *publisher = observer->owner->publisher;
    const World *world = observer->owner->seats->world;
    observer->def.open_chapter(observer->def.context);
    observer->chapter_tick = world->tick;
    observer->epoch = publisher->frame->epoch;
    publisher_welcome(publisher, &observer->channel, NO_SEAT);
    tell_of_seats(observer, true);
    if (observer->replicator == NULL) {
        observer->replicator = replicator_create_complete(publisher->frame, &observer->channel);
    } else {
        replicator_start_over(observer->replicator);
    }
}

Observer *observers_add(Observers *observers, const ObserverDef *def)
{
    Observer *observer = memory_allocate(1, sizeof *observer);
    *observer = (Observer){
        .transport.send = pass_on,
        .def = *def,
        .owner = observers,
        .next = observers->first,
        .channel = {&observer->transport, observers->connections->codec, 0, throttle_create(),
                    protocol_newest()},
        .told = memory_allocate(observers->seats->count, sizeof(SeatNews)),
    };
    observers->first = observer;
    connections_add_listener(observers->connections, &observer->channel);
    open_chapter(observer);
    return observer;
}

void observers_remove(Observer *observer)
{
    Observer **link = &observer->owner->first;
    while (*link != observer) {
        link = &(*link)->next;
    }
    *link = observer->next;
    connections_remove_listener(observer->owner->connections, &observer->channel);
    replicator_destroy(observer->replicator);
    free(observer->told);
    free(observer);
}

void observers_follow_step(Observers *observers, const TickInputs *inputs)
{
    const World *world = observers->seats->world;
    for (Observer *observer = observers->first; observer != NULL; observer = observer->next) {
        tell_of_seats(observer, false);
        if (observer->epoch != observers->publisher->frame->epoch) {
            replicator_destroy(observer->replicator);
            observer->replicator = NULL;
        } else if (is_snapshot_tick(world->tick)) {
            replicator_send_everything(observer->replicator,
                                       snapshot_batch_cache(&observers->publisher->snapshots));
        }
        observer->def.step(observer->def.context, inputs);
        if (observer->replicator == NULL || world->tick - observer->chapter_tick >= CHAPTER_TICKS) {
            open_chapter(observer);
        }
    }
}
