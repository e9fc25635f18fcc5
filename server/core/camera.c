#include "server/core/camera.h"

#include <string.h>

#include "server/core/state.h"

enum {
    CHAPTER_TICKS = 30 * TICKS_PER_SECOND /* a seek plays through at most this much */
};

struct Camera {
    Transport transport; /* first: it leads from the channel to the def's `message` */
    CameraDef def;
    Server *server;
    Camera *next;
    Channel channel;
    Feed *feed;
    uint32_t round_number;
    uint64_t chapter_tick;
    SeatNews *told; /* per seat */
};

static void pass_on(Transport *transport, PeerId peer, Delivery delivery, Bytes message)
{
    (void)peer, (void)delivery;
    const CameraDef *def = &((Camera *)transport)->def;
    def->message(def->context, message);
}

static bool same_news(const SeatNews *a, const SeatNews *b)
{
    return a->present == b->present && a->bot == b->bot && a->away == b->away &&
           a->team == b->team && a->kills == b->kills && a->deaths == b->deaths &&
           strcmp(a->name, b->name) == 0;
}

static void tell_of_seats(Camera *camera, bool all)
{
    for (SeatId seat = 0; seat < camera->server->world->def.seat_count; seat++) {
        const SeatNews *news = &camera->server->occupants[seat].news;
        if (all ? news->present : !same_news(news, &camera->told[seat])) {
            camera->told[seat] = *news;
            Message message = {MESSAGE_SEAT, .seat = *news};
            message.seat.seat = seat;
            message.seat.recent = !all;
            channel_send(&camera->channel, &message);
        }
    }
}

static void open_chapter(Camera *camera)
{
    Server *server = camera->server;
    camera->def.open_chapter(camera->def.context);
    camera->chapter_tick = server->world->tick;
    camera->round_number = server->world->round.number;
    welcome_send(server, &camera->channel, NO_SEAT);
    tell_of_seats(camera, true);
    if (camera->feed == NULL) {
        camera->feed = feed_create_complete(server->digest, &camera->channel);
    } else {
        feed_start_over(camera->feed);
    }
}

Camera *camera_create(Server *server, const CameraDef *def)
{
    Camera *camera = memory_allocate(1, sizeof *camera);
    *camera = (Camera){
        .transport.send = pass_on,
        .def = *def,
        .server = server,
        .next = server->cameras,
        .channel = {&camera->transport, server->codec, 0, throttle_create()},
        .told = memory_allocate(server->world->def.seat_count, sizeof(SeatNews)),
    };
    server->cameras = camera;
    open_chapter(camera);
    return camera;
}

void camera_destroy(Camera *camera)
{
    Camera **link = &camera->server->cameras;
    while (*link != camera) {
        link = &(*link)->next;
    }
    *link = camera->next;
    feed_destroy(camera->feed);
    free(camera->told);
    free(camera);
}

void cameras_hear(Server *server, Bytes message)
{
    for (const Camera *camera = server->cameras; camera != NULL; camera = camera->next) {
        camera->def.message(camera->def.context, message);
    }
}

void cameras_follow_step(Server *server, const TickInputs *inputs)
{
    const World *world = server->world;
    for (Camera *camera = server->cameras; camera != NULL; camera = camera->next) {
        tell_of_seats(camera, false);
        if (camera->round_number != world->round.number) {
            feed_destroy(camera->feed);
            camera->feed = NULL;
        } else if (is_snapshot_tick(world->tick)) {
            feed_send_everything(camera->feed);
        }
        camera->def.step(camera->def.context, inputs);
        if (camera->feed == NULL || world->tick - camera->chapter_tick >= CHAPTER_TICKS) {
            open_chapter(camera);
        }
    }
}

const char *server_seat_name(const Server *server, SeatId seat)
{
    return server->occupants[seat].news.name;
}
