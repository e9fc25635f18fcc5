#include "server/ladder/ladder.h"

#include <string.h>
#include <time.h>
#include <uv.h>

#include "server/core/control.h"

#define POLL_NS UINT64_C(1000000000)     /* for other servers' rounds, and between tries */
#define PATIENCE_NS UINT64_C(5000000000) /* with a disk that does not answer */

enum {
    MOST_WAITING = 256, /* changes */
    MOST_EXCLUDED = 4096,
};

typedef struct {
    bool forgets; /* the key; else it adds the round */
    uint8_t key[PUBLIC_KEY_SIZE];
    LadderRound round;
} Change;

typedef struct {
    uint8_t key[PUBLIC_KEY_SIZE];
    uint32_t round_number;
} Exclusion;

struct Ladder {
    uv_thread_t thread;
    LadderStore *store; /* these two are the thread's own */
    LadderRound latest; /* that was saved */

    uv_mutex_t lock; /* over what follows; never held over the disk */
    uv_cond_t changed;
    EventLog log;            /* emptied if the thread is left behind */
    LIST_OF(Change) waiting; /* the first stays until it is saved */
    LIST_OF(Exclusion) excluded;
    Board *board;
    uint32_t editions;
    Error trouble;                /* with the last pass; empty if there was none */
    uint64_t requests, fulfilled; /* passes: asked for, and what that was as the last began */
    bool closing, closed;
};

/* With the lock, which it lets go of for the disk. */
static bool save_first(Ladder *ladder, Error *error)
{
    Change change = ladder->waiting.items[0];
    uv_mutex_unlock(&ladder->lock);
    LadderStore *store = ladder->store;
    const bool saved = change.forgets ? store->forget(store, change.key, error)
                                      : store->add_round(store, &change.round, error);
    if (saved && !change.forgets) {
        ladder_round_free(&ladder->latest);
        ladder->latest = change.round;
    }
    uv_mutex_lock(&ladder->lock);
    if (saved) {
        memmove(ladder->waiting.items, ladder->waiting.items + 1,
                --ladder->waiting.count * sizeof change);
    }
    return saved;
}

/* Likewise. */
static bool refresh_board(Ladder *ladder, Error *error)
{
    uv_mutex_unlock(&ladder->lock);
    Board *board = NULL;
    const bool loaded = ladder->store->load(ladder->store, &board, error);
    if (board != NULL) {
        board_finish(board, &ladder->latest);
    }
    uv_mutex_lock(&ladder->lock);
    if (board != NULL) {
        board->edition = ++ladder->editions;
        if (ladder->board != NULL) {
            board_release(ladder->board);
        }
        ladder->board = board;
    }
    return loaded;
}

static void run_pass(Ladder *ladder)
{
    const uint64_t requests = ladder->requests;
    Error error = {""};
    bool saved = true;
    while (saved && ladder->waiting.count > 0) {
        saved = save_first(ladder, &error);
    }
    if (!ladder->closing && (saved || ladder->board == NULL)) {
        refresh_board(ladder, &error);
    }
    if (error.message[0] != '\0' && strcmp(error.message, ladder->trouble.message) != 0) {
        event_log(&ladder->log, "warning", NULL, "warning: the leaderboard is on hold: %s",
                  error.message);
    } else if (error.message[0] == '\0' && ladder->trouble.message[0] != '\0' && !ladder->closing) {
        event_log(&ladder->log, "leaderboard", NULL, "the leaderboard is up to date again");
    }
    ladder->trouble = error;
    ladder->fulfilled = requests;
    uv_cond_broadcast(&ladder->changed);
}

static void run(void *context)
{
    Ladder *ladder = context;
    uv_mutex_lock(&ladder->lock);
    while (!ladder->closing) {
        run_pass(ladder);
        if (ladder->fulfilled == ladder->requests && !ladder->closing) {
            uv_cond_timedwait(&ladder->changed, &ladder->lock, POLL_NS);
        }
    }
    run_pass(ladder);
    uv_mutex_unlock(&ladder->lock);
    ladder->store->destroy(ladder->store);
    uv_mutex_lock(&ladder->lock);
    ladder->closed = true;
    uv_cond_broadcast(&ladder->changed);
    uv_mutex_unlock(&ladder->lock);
}

Ladder *ladder_create(LadderStore *store, EventLog log)
{
    Ladder *ladder = memory_allocate(1, sizeof *ladder);
    ladder->store = store;
    ladder->log = log;
    if (uv_mutex_init(&ladder->lock) != 0 || uv_cond_init(&ladder->changed) != 0 ||
        uv_thread_create(&ladder->thread, run, ladder) != 0) {
        abort();
    }
    return ladder;
}

static uint64_t request_pass(Ladder *ladder)
{
    uv_cond_broadcast(&ladder->changed);
    return ++ladder->requests;
}

void ladder_add_round(void *context, const RoundReport *report, const PlayerList *players)
{
    Ladder *ladder = context;
    Change change = {.round = ladder_round_create(report, players, time(NULL))};
    uv_mutex_lock(&ladder->lock);
    for (uint32_t i = 0; i < ladder->excluded.count; i++) {
        if (ladder->excluded.items[i].round_number == change.round.number) {
            ladder_round_remove(&change.round, ladder->excluded.items[i].key);
        }
    }
    ladder->excluded.count = 0;
    if (ladder->waiting.count < MOST_WAITING) {
        LIST_APPEND(ladder->waiting, change);
        request_pass(ladder);
    } else {
        event_log(&ladder->log, "warning", NULL,
                  "warning: round %u is lost to the leaderboard: too many are waiting to be saved",
                  change.round.number);
        ladder_round_free(&change.round);
    }
    uv_mutex_unlock(&ladder->lock);
}

static void exclude(Ladder *ladder, const uint8_t key[PUBLIC_KEY_SIZE], uint32_t round_number)
{
    uint32_t i = 0;
    while (i < ladder->excluded.count &&
           memcmp(ladder->excluded.items[i].key, key, PUBLIC_KEY_SIZE) != 0) {
        i++;
    }
    if (i == ladder->excluded.count) {
        LIST_APPEND(ladder->excluded, (Exclusion){0});
    }
    memcpy(ladder->excluded.items[i].key, key, PUBLIC_KEY_SIZE);
    ladder->excluded.items[i].round_number = round_number;
}

bool ladder_forget(Ladder *ladder, const uint8_t key[PUBLIC_KEY_SIZE], uint32_t round_number,
                   Error *error)
{
    Change change = {.forgets = true};
    memcpy(change.key, key, PUBLIC_KEY_SIZE);
    uv_mutex_lock(&ladder->lock);
    /* Half the queue is kept for rounds. */
    const bool has_room =
        ladder->waiting.count < MOST_WAITING / 2 && ladder->excluded.count < MOST_EXCLUDED;
    if (has_room) {
        LIST_APPEND(ladder->waiting, change);
        exclude(ladder, key, round_number);
        request_pass(ladder);
    }
    uv_mutex_unlock(&ladder->lock);
    return has_room || error_set(error, "too much is waiting to be saved; try again later");
}

Board *ladder_board(Ladder *ladder, Error *error)
{
    uv_mutex_lock(&ladder->lock);
    Board *board = ladder->board != NULL ? board_retain(ladder->board) : NULL;
    if (board == NULL) { /* players see this, so the path stays in the log */
        error_set(error, "%s",
                  ladder->trouble.message[0] != '\0'
                      ? "the leaderboard cannot be read; the server's log says why"
                      : "the leaderboard is still being read");
    }
    uv_mutex_unlock(&ladder->lock);
    return board;
}

void ladder_tell_players(Ladder *ladder, Server *server)
{
    Board *board = ladder_board(ladder, &(Error){""});
    if (board != NULL) {
        server_feed_leaderboard(server, board->edition, board_for_player, board);
        board_release(board);
    }
}

bool ladder_flush(Ladder *ladder, Error *error)
{
    uv_mutex_lock(&ladder->lock);
    const uint64_t request = request_pass(ladder);
    while (ladder->fulfilled < request &&
           uv_cond_timedwait(&ladder->changed, &ladder->lock, PATIENCE_NS) == 0) {
    }
    *error = ladder->fulfilled < request ? (Error){"the disk does not answer"} : ladder->trouble;
    uv_mutex_unlock(&ladder->lock);
    return error->message[0] == '\0';
}

static void free_ladder(Ladder *ladder)
{
    uv_thread_join(&ladder->thread);
    uv_cond_destroy(&ladder->changed);
    uv_mutex_destroy(&ladder->lock);
    for (uint32_t i = 0; i < ladder->waiting.count; i++) {
        ladder_round_free(&ladder->waiting.items[i].round);
    }
    ladder_round_free(&ladder->latest);
    if (ladder->board != NULL) {
        board_release(ladder->board);
    }
    free(ladder->waiting.items);
    free(ladder->excluded.items);
    free(ladder);
}

void ladder_destroy(Ladder *ladder)
{
    if (ladder == NULL) {
        return;
    }
    uv_mutex_lock(&ladder->lock);
    ladder->closing = true;
    uv_cond_broadcast(&ladder->changed);
    while (!ladder->closed &&
           uv_cond_timedwait(&ladder->changed, &ladder->lock, PATIENCE_NS) == 0) {
    }
    const bool closed = ladder->closed;
    if (ladder->waiting.count > 0) {
        event_log(&ladder->log, "warning", NULL,
                  "warning: changes to the leaderboard are lost (%u): %s", ladder->waiting.count,
                  closed ? ladder->trouble.message : "the disk does not answer");
    }
    ladder->log = (EventLog){0};
    uv_mutex_unlock(&ladder->lock);
    if (closed) { /* else the thread is stuck in a write, and ends with the process */
        free_ladder(ladder);
    }
}
