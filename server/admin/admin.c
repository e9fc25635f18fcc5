#include "server/admin/admin.h"

#include <assert.h>
#include <string.h>

#include "server/admin/chat.h"
#include "server/admin/kept_lists.h"
#include "server/admin/people.h"
#include "server/admin/people_page.h"
#include "server/admin/queue.h"

/* In the order of `help`, and of their hooks. */
static const AdminTopic *const TOPICS[] = {
    &STATUS_TOPIC,   /* status, invite */
    &PLAYERS_TOPIC,  /* players, say, motd */
    &RECENT_TOPIC,   /* recent, whois */
    &CHAT_TOPIC,     /* team, ignore */
    &VOTES_TOPIC,    /* vote, yes, no */
    &BANS_TOPIC,     /* ban, unban */
    &KICKS_TOPIC,    /* kick, unkick */
    &MUTES_TOPIC,    /* mute, unmute */
    &DOOR_TOPIC,     /* allow, disallow */
    &STAFF_TOPIC,    /* promote, demote, whoami */
    &MATCH_TOPIC,    /* bots, next, pause, ready, stop */
    &SETTINGS_TOPIC, /* rotation, mode, set */
    &LADDER_TOPIC,   /* top, rank, forget */
    &FILES_TOPIC,    /* reload, record */
    &HELP_TOPIC,     /* help */
};

const AdminCaller ADMIN_CONSOLE = {.rank = RANK_CONSOLE};

const AdminCommand *admin_command_at(size_t index)
{
    for (size_t i = 0; i < COUNT_OF(TOPICS); index -= TOPICS[i++]->command_count) {
        if (index < TOPICS[i]->command_count) {
            return &TOPICS[i]->commands[index];
        }
    }
    return NULL;
}

void *admin_state(const Admin *admin, const AdminTopic *topic)
{
    size_t i = 0;
    while (i + 1 < COUNT_OF(TOPICS) && TOPICS[i] != topic) {
        i++;
    }
    assert(TOPICS[i] == topic && topic->state_size > 0);
    return admin->states[i];
}

Admin *admin_create(const AdminDef *def)
{
    Admin *admin = memory_allocate(1, sizeof *admin);
    *admin = (Admin){.settings = def->settings,
                     .argc = def->argc,
                     .argv = def->argv,
                     .states = (void **)memory_allocate(COUNT_OF(TOPICS), sizeof(void *)),
                     .queue = admin_queue_create(admin),
                     .threaded = def->threaded};
    if (def->data_folder != NULL) {
        admin->data_folder = *def->data_folder;
    }
    for (size_t i = 0; i < COUNT_OF(TOPICS); i++) {
        if (TOPICS[i]->state_size > 0) {
            admin->states[i] = memory_allocate(1, TOPICS[i]->state_size);
        }
    }
    kept_lists_init(admin);
    if (uv_mutex_init(&admin->lock) != 0) {
        abort();
    }
    return admin;
}

void admin_destroy(Admin *admin)
{
    admin_queue_destroy(admin->queue);
    if (admin->server != NULL) {
        Error error;
        if (!admin_save(admin, &error)) {
            server_log(admin->server, "error", "some changes are lost: %s", error.message);
        }
        server_set_hooks(admin->server, &(ServerHooks){0});
    }
    for (size_t i = COUNT_OF(TOPICS); i-- > 0;) {
        if (TOPICS[i]->close != NULL) {
            TOPICS[i]->close(admin);
        }
        free(admin->states[i]);
    }
    host_settings_destroy(admin->settings);
    kept_lists_free(admin);
    uv_mutex_destroy(&admin->lock);
    free((void *)admin->states);
    free(admin);
}

void admin_acquire(Admin *admin)
{
    if (admin->threaded) {
        uv_mutex_lock(&admin->lock);
    }
}

void admin_release(Admin *admin)
{
    if (admin->threaded) {
        uv_mutex_unlock(&admin->lock);
    }
}

bool admin_load(Admin *admin, Error *error)
{
    for (AccessKind kind = 0; kind < ACCESS_KIND_COUNT; kind++) {
        if (!kept_list_load(admin, kind, error)) {
            return false;
        }
    }
    for (size_t i = 0; admin_has_folder(admin) && i < COUNT_OF(TOPICS); i++) {
        if (TOPICS[i]->load != NULL && !TOPICS[i]->load(admin, error)) {
            return false;
        }
    }
    return true;
}

bool admin_save(Admin *admin, Error *error)
{
    bool saved = true;
    for (AccessKind kind = 0; kind < ACCESS_KIND_COUNT; kind++) {
        saved &= kept_list_save(admin, kind, saved ? error : &(Error){""});
    }
    for (size_t i = 0; admin_has_folder(admin) && i < COUNT_OF(TOPICS); i++) {
        saved &= TOPICS[i]->save == NULL || TOPICS[i]->save(admin, saved ? error : &(Error){""});
    }
    return saved;
}

void admin_note_reload(Admin *admin)
{
    for (size_t i = 0; i < COUNT_OF(TOPICS); i++) {
        if (TOPICS[i]->reloaded != NULL) {
            TOPICS[i]->reloaded(admin);
        }
    }
}

static Reason admit(void *admin, const Applicant *applicant, Error *why)
{
    Reason reason = REASON_NONE;
    for (size_t i = 0; reason == REASON_NONE && i < COUNT_OF(TOPICS); i++) {
        reason = TOPICS[i]->admit != NULL ? TOPICS[i]->admit(admin, applicant, why) : reason;
    }
    return reason;
}

static Reason find_room(void *admin, const Applicant *applicant, Error *why)
{
    Reason reason = REASON_NONE;
    for (size_t i = 0; reason == REASON_NONE && i < COUNT_OF(TOPICS); i++) {
        reason =
            TOPICS[i]->find_room != NULL ? TOPICS[i]->find_room(admin, applicant, why) : reason;
    }
    return reason;
}

static Rank rank_of(void *admin, const uint8_t public_key[PUBLIC_KEY_SIZE])
{
    return admin_rank_of(admin, public_key);
}

static bool may_speak(void *admin, const PlayerReport *player, Error *why)
{
    return admin_may_speak(admin, player, why);
}

static void arrived(void *admin, const PlayerReport *player)
{
    for (size_t i = 0; i < COUNT_OF(TOPICS); i++) {
        if (TOPICS[i]->arrived != NULL) {
            TOPICS[i]->arrived(admin, player);
        }
    }
}

static void left(void *admin, const PlayerReport *player)
{
    for (size_t i = 0; i < COUNT_OF(TOPICS); i++) {
        if (TOPICS[i]->left != NULL) {
            TOPICS[i]->left(admin, player);
        }
    }
}

static void after_tick(void *context)
{
    Admin *admin = context;
    admin_queue_run(admin->queue);
    for (size_t i = 0; i < COUNT_OF(TOPICS); i++) {
        if (TOPICS[i]->after_tick != NULL) {
            TOPICS[i]->after_tick(admin);
        }
    }
}

void admin_attach(Admin *admin, Server *server, Recorder *recorder)
{
    admin->server = server;
    admin->recorder = recorder;
    server_set_hooks(server, &(ServerHooks){.admit = admit,
                                            .find_room = find_room,
                                            .rank_of = rank_of,
                                            .may_speak = may_speak,
                                            .hear_command = admin_hear_chat,
                                            .complete_page = admin_complete_page,
                                            .arrived = arrived,
                                            .left = left,
                                            .after_tick = after_tick,
                                            .context = admin});
    for (size_t i = 0; i < COUNT_OF(TOPICS); i++) {
        if (TOPICS[i]->attached != NULL) {
            TOPICS[i]->attached(admin);
        }
    }
}

void admin_attach_host(Admin *admin, Host *host)
{
    admin->host = host;
    admin_attach(admin, host->server, host->recorder);
}

void admin_set_owner(Admin *admin, const Identity *owner)
{
    admin->has_owner = true;
    identity_public_key(owner, admin->owner);
    server_review_ranks(admin->server);
}
