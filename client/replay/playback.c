#include "client/replay/playback.h"

#include <inttypes.h>

#include "client/core/session.h"
#include "protocol/wire/unpack.h"

#define LOOKAHEAD_TICKS 4.0 /* two snapshots, so that ships are drawn between known poses */

struct Playback {
    ReplayReader *reader;
    MessageCodec *codec;
    PlaybackInfo info;
    LIST_OF(ReplayKill) kills;
    uint32_t block_count; /* those that can be played */
    double tick;

    Session *session;
    uint32_t next_block;
    Bytes unread; /* of the block before it */
    bool has_held;
    Message held; /* read, but not yet due */
};

static const Label *label_at(const Playback *playback, uint32_t index)
{
    return &playback->reader->blocks.items[index].label;
}

static double last_tick(const Playback *playback)
{
    return (double)playback->info.first_tick + playback->info.duration_s * TICKS_PER_SECOND;
}

/* The replay ends before that block, or at the first gap in its picture. */
static void set_end(Playback *playback, uint32_t block_count)
{
    const ReplayHeader *header = &playback->info.header;
    uint64_t end_tick = playback->reader->first_tick;
    uint32_t count = 0;
    for (; count < block_count; count++) {
        const Label *label = label_at(playback, count);
        if (label_is_picture(label) && label->tick != end_tick) {
            break;
        }
        end_tick += label_is_picture(label) ? label->tick_count : 0;
    }
    playback->block_count = count;
    const bool cut_is_whole = replay_is_cut(header) && end_tick >= header->cut_end_tick;
    end_tick = cut_is_whole ? header->cut_end_tick : end_tick;
    playback->info.duration_s =
        scalar_max((double)end_tick - (double)playback->info.first_tick, 0) * TICK_SECONDS;
    playback->info.damaged = playback->reader->damaged || count < playback->reader->blocks.count;
    playback->info.complete =
        (playback->reader->has_end || cut_is_whole) && !playback->info.damaged;
    error_set(&playback->info.damage, "damaged at tick %" PRIu64, end_tick);
    while (playback->info.kill_count > 0 &&
           playback->kills.items[playback->info.kill_count - 1].death.tick > end_tick) {
        playback->info.kill_count--;
    }
}

static void read_kills(Playback *playback)
{
    for (uint32_t i = 0; i < playback->reader->blocks.count; i++) {
        Bytes records;
        ReplayKill kill = {0};
        Error ignored; /* the timeline only lacks a mark */
        if (label_at(playback, i)->kind == BLOCK_KILLS &&
            replay_unpack(playback->reader, i, &records, &ignored)) {
            while (fields_take(&records, describe_kill, &kill, &ignored)) {
                if (kill.death.tick >= playback->info.first_tick) {
                    LIST_APPEND(playback->kills, kill);
                }
            }
        }
    }
    playback->info.kills = playback->kills.items;
    playback->info.kill_count = playback->kills.count;
}

static void stop_at_damage(Playback *playback)
{
    set_end(playback, playback->next_block - 1);
    playback->unread.size = 0;
    playback->has_held = false;
}

/* False at the end. */
static bool hold_next(Playback *playback)
{
    Error error;
    while (playback->unread.size == 0 && playback->next_block < playback->block_count) {
        const uint32_t index = playback->next_block++;
        if (label_is_picture(label_at(playback, index)) &&
            !replay_unpack(playback->reader, index, &playback->unread, &error)) {
            stop_at_damage(playback);
        }
    }
    playback->has_held = playback->unread.size > 0;
    if (playback->has_held &&
        !message_decode(playback->codec, replay_protocol(&playback->info.header),
                        unpack_split(&playback->unread), &playback->held, &error)) {
        stop_at_damage(playback);
    }
    return playback->has_held;
}

static bool opens_epoch(const Playback *playback, const Message *message)
{
    return message->type == MESSAGE_WELCOME &&
           (playback->session == NULL ||
            message->welcome->epoch != playback->session->replica->welcome.epoch);
}

static bool is_due(const Playback *playback, const Message *message)
{
    if (playback->session != NULL && opens_epoch(playback, message)) {
        return (double)message->welcome->tick <= playback->tick;
    }
    return message->type != MESSAGE_SNAPSHOT ||
           (double)message->packet.tick <= playback->tick + LOOKAHEAD_TICKS;
}

static void drop_session(Playback *playback)
{
    if (playback->session != NULL) {
        session_destroy(playback->session);
    }
    playback->session = NULL;
}

/* A chapter's welcome is skipped while its epoch is playing already, so that nothing jumps. */
static bool take(Playback *playback, Message *message)
{
    Error error;
    if (opens_epoch(playback, message)) {
        drop_session(playback);
        message->welcome->seat = NO_SEAT;
        playback->session =
            session_create(replay_protocol(&playback->info.header), message->welcome, NULL);
        return session_hear(playback->session,
                            &(Message){MESSAGE_ROUND, .round = message->welcome->round}, 0, &error);
    }
    Session *session = playback->session;
    if (session == NULL || !session_hear(session, message, 0, &error)) {
        return false;
    }
    if (message->type == MESSAGE_SNAPSHOT) {
        effects_take_incidents(&session->effects, session->replica);
        effects_expire(&session->effects, (double)message->packet.tick - LOOKAHEAD_TICKS);
    }
    return true;
}

static void play_to(Playback *playback, double tick)
{
    playback->tick = scalar_clamp(tick, (double)playback->info.first_tick, last_tick(playback));
    while ((playback->has_held || hold_next(playback)) && is_due(playback, &playback->held)) {
        playback->has_held = false;
        if (!take(playback, &playback->held)) {
            stop_at_damage(playback);
        }
    }
    playback->tick = scalar_min(playback->tick, last_tick(playback));
    if (playback->session != NULL) {
        /* Nothing is known of a chapter's ships before its first snapshot. */
        const Replica *replica = playback->session->replica;
        playback->session->tick =
            scalar_max(scalar_min(playback->tick, (double)replica_latest_tick(replica)),
                       (double)(replica->welcome.tick + SNAPSHOT_INTERVAL));
    }
}

void playback_advance(Playback *playback, double span_s)
{
    play_to(playback, playback->tick + scalar_max(span_s, 0) * TICKS_PER_SECOND);
}

void playback_seek(Playback *playback, double time_s)
{
    const double tick =
        scalar_min((double)playback->info.first_tick + scalar_max(time_s, 0) * TICKS_PER_SECOND,
                   last_tick(playback));
    uint32_t block_count = 0;
    do { /* again if it meets damage, which may be at the head of the chapter */
        block_count = playback->block_count;
        drop_session(playback);
        playback->next_block = replay_find_chapter(playback->reader, block_count, tick);
        playback->unread.size = 0;
        playback->has_held = false;
        play_to(playback, tick);
    } while (playback->session == NULL && playback->block_count < block_count);
    ClientEvent passed;
    while (playback_next_event(playback, &passed)) {
    }
}

Playback *playback_create(ReplayReader *reader, Error *error)
{
    Playback *playback = memory_allocate(1, sizeof *playback);
    playback->reader = reader;
    playback->codec = codec_create();
    playback->info = (PlaybackInfo){.header = reader->header, .first_tick = reader->first_tick};
    if (reader->header.cut_start_tick > reader->first_tick) {
        playback->info.first_tick = reader->header.cut_start_tick;
    }
    read_kills(playback);
    set_end(playback, reader->blocks.count);
    playback_seek(playback, 0);
    if (playback->session == NULL || playback->info.duration_s == 0) {
        error_set(error, "the replay is %s before its first second",
                  playback->info.damaged ? "damaged" : "cut off");
        playback_close(playback);
        return NULL;
    }
    return playback;
}

Playback *playback_open(const char *path, Error *error)
{
    ReplayReader *reader = replay_open(path, error);
    Playback *playback = reader != NULL ? playback_create(reader, error) : NULL;
    if (playback == NULL) {
        error_prefix(error, "%s", path);
    }
    return playback;
}

void playback_close(Playback *playback)
{
    drop_session(playback);
    codec_destroy(playback->codec);
    replay_close(playback->reader);
    free(playback->kills.items);
    free(playback);
}

const PlaybackInfo *playback_info(const Playback *playback)
{
    return &playback->info;
}

double playback_time(const Playback *playback)
{
    return (playback->tick - (double)playback->info.first_tick) * TICK_SECONDS;
}

const Scene *playback_scene(Playback *playback)
{
    return playback->session != NULL ? session_scene(playback->session, true) : NULL;
}

Roster playback_roster(const Playback *playback)
{
    return playback->session != NULL ? replica_roster(playback->session->replica) : (Roster){0};
}

bool playback_next_event(Playback *playback, ClientEvent *event)
{
    return playback->session != NULL && session_next_event(playback->session, event);
}
