#include "server/tools/duel_replay.h"

#include <time.h>

#include "protocol/wire/text.h"
#include "server/core/gallery.h"
#include "server/core/names.h"

#define NAMESAKE_SUFFIX "#2"

static void name_pilots(Server *gallery, const Duel *duel)
{
    char names[DUELLISTS][NAME_SIZE];
    for (int side = 0; side < DUELLISTS; side++) {
        name_tidy(duel->joins[duel->seats[side]].design->name, names[side]);
        if (names[side][0] == '\0') {
            text_copy(names[side], NAME_SIZE, "Unnamed");
        }
    }
    if (name_likeness(names[0]) == name_likeness(names[1])) {
        char stem[NAME_SIZE - (sizeof NAMESAKE_SUFFIX - 1)];
        text_copy(stem, sizeof stem, names[1]);
        snprintf(names[1], NAME_SIZE, "%s" NAMESAKE_SUFFIX, stem);
    }
    for (int side = 0; side < DUELLISTS; side++) {
        gallery_name_pilot(gallery, duel->joins[duel->seats[side]], names[side]);
    }
}

DuelReplay duel_replay_start(Duel *duel, Writer *writer)
{
    Server *gallery = gallery_create(duel->world, "Duel");
    name_pilots(gallery, duel);
    return (DuelReplay){duel, gallery, writer,
                        tape_start(gallery, (uint64_t)time(NULL), writer_put, writer)};
}

void duel_replay_step(DuelReplay *replay, const TickInputs *inputs)
{
    duel_step(replay->duel, inputs);
    gallery_follow_step(replay->gallery, inputs);
}

bool duel_replay_finish(DuelReplay *replay, Error *error)
{
    Duel *duel = replay->duel;
    for (uint32_t tick = 1; duel->over && tick < duel->world->def.rules.respawn_ticks; tick++) {
        const TickInputs inputs = duel_think(duel);
        duel_replay_step(replay, &inputs);
    }
    tape_finish(replay->tape);
    server_destroy(replay->gallery);
    const WriterStatus status = writer_finish(replay->writer);
    return !status.failed || error_set(error, "%s", status.failure.message);
}
