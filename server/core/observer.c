#include "server/core/observer.h"

#include <string.h>

#include "server/core/state.h"

enum {
    CHAPTER_TICKS = 30 * TICKS_PER_SECOND /* a seek plays through at most this much */
};

struct Observer {
    Transport transport; /* first: it leads from the channel to the def's `message` */
    ObserverDef def;
    Server *server;
    Observer *next;
    Channel channel;
    Replicator *replicator;
    uint32_t round_number;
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
           a->team == b->team && a->kills == b->kills && a->deaths == b->deaths &&
           strcmp(a->name, b->name) == 0;
}

static void tell_of_seats(Observer *observer, bool all)
{
    for (SeatId seat = 0; seat < observer->server->world->def.seat_count; seat++) {
        const SeatNews *news = &observer->server->occupants[seat].news;
        if (all ? news->present : !same_news(news, &observer->told[seat])) {
            observer->told[seat] = *news;
            Message message = {MESSAGE_SEAT, .seat = *news};
            message.seat.seat = seat;
            message.seat.recent = !all;
            channel_send(&observer->channel, &message);
        }
    }
}

static void open_chapter(Observer *observer)
{
    Server *server = observer->server;
    observer->def.open_chapter(observer->def.context);
    observer->chapter_tick = server->world->tick;
    observer->round_number = server->world->round.number;
    welcome_send(server, &observer->channel, NO_SEAT);
    tell_of_seats(observer, true);
    if (observer->replicator == NULL) {
        observer->replicator = replicator_create_complete(server->frame, &observer->channel);
    } else {
        replicator_start_over(observer->replicator);
    }
}

Observer *observer_create(Server *server, const ObserverDef *def)
{
    Observer *observer = memory_allocate(1, sizeof *observer);
    *observer = (Observer){
        .transport.send = pass_on,
        .def = *def,
        .server = server,
        .next = server->observers,
        .channel = {&observer->transport, server->codec, 0, throttle_create()},
        .told = memory_allocate(server->world->def.seat_count, sizeof(SeatNews)),
    };
    server->observers = observer;
    open_chapter(observer);
    return observer;
}

void observer_destroy(Observer *observer)
{
    Observer **link = &observer->server->observers;
    while (*link != observer) {
        link = &(*link)->next;
    }
    *link = observer->next;
    replicator_destroy(observer->replicator);
    free(observer->told);
    free(observer);
}

void observers_hear(Server *server, Bytes message)
{
    for (const Observer *observer = server->observers; observer != NULL;
         observer = observer->next) {
        observer->def.message(observer->def.context, message);
    }
}

void observers_follow_step(Server *server, const TickInputs *inputs)
{
    const World *world = server->world;
    for (Observer *observer = server->observers; observer != NULL; observer = observer->next) {
        tell_of_seats(observer, false);
        if (observer->round_number != world->round.number) {
            replicator_destroy(observer->replicator);
            observer->replicator = NULL;
        } else if (is_snapshot_tick(world->tick)) {
            replicator_send_everything(observer->replicator);
        }
        observer->def.step(observer->def.context, inputs);
        if (observer->replicator == NULL || world->tick - observer->chapter_tick >= CHAPTER_TICKS) {
            open_chapter(observer);
        }
    }
}

const char *server_seat_name(const Server *server, SeatId seat)
{
    return server->occupants[seat].news.name;
}
