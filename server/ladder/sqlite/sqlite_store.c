/* It keeps SQLite's default rollback journal. Readers work from a Board and so gain nothing from a
 * write-ahead log, which would keep old copies of a forgotten player. */
#include "server/ladder/sqlite/sqlite_store.h"

#include <sqlite3.h>
#include <string.h>

#include "protocol/wire/text.h"

#define SECONDS_PER_DAY 86400.0

enum {
    APPLICATION_ID = 0x446f674c, /* "DogL" */
    FORMAT = 1,
    BUSY_WAIT_MS = 2000,
};

static const char SCHEMA[] =
    "PRAGMA application_id = 0x446f674c;\n"
    "PRAGMA user_version = 1;\n"
    "CREATE TABLE players (\n"
    "    key BLOB PRIMARY KEY CHECK (length(key) = 32),\n"
    "    id TEXT NOT NULL DEFAULT (lower(hex(randomblob(6)))),\n"
    "    name TEXT NOT NULL,\n"
    "    last_seen INTEGER NOT NULL, -- Unix time\n"
    "    rounds INTEGER NOT NULL,\n"
    "    wins INTEGER NOT NULL,\n"
    "    kills INTEGER NOT NULL,\n"
    "    deaths INTEGER NOT NULL,\n"
    "    assists INTEGER NOT NULL,\n"
    "    ticks INTEGER NOT NULL, -- 60 a second\n"
    "    rating REAL, -- both are null until a round is rated\n"
    "    deviation REAL\n"
    ") WITHOUT ROWID;\n"
    "CREATE TABLE saved_rounds (number INTEGER PRIMARY KEY, token INTEGER NOT NULL UNIQUE);";

#define SELECT_PLAYERS                                                                       \
    "SELECT key, id, name, last_seen, rounds, wins, kills, deaths, assists, ticks, rating, " \
    "deviation FROM players "

static const char ADD_TO_PLAYER[] =
    "INSERT INTO players (key, name, last_seen, rounds, wins, kills, deaths, assists, ticks,"
    "    rating, deviation) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11) "
    "ON CONFLICT (key) DO UPDATE SET name = ?2, last_seen = ?3, rounds = rounds + ?4,"
    "    wins = wins + ?5, kills = kills + ?6, deaths = deaths + ?7, assists = assists + ?8,"
    "    ticks = ticks + ?9, rating = ?10, deviation = ?11";

/* The longest unseen go first, of those with under half an hour's play: so throwaway keys displace
 * only one another. This round's players go last, so that a full board still takes newcomers. */
static const char MAKE_ROOM[] =
    "DELETE FROM players WHERE key IN (SELECT key FROM players"
    "    ORDER BY last_seen = ?1, ticks >= 30 * 60 * 60, last_seen LIMIT ?2)";

/* It opens the file when it needs to, and afresh after any error. */
typedef struct {
    LadderStore base;
    FilePath path;
    uint32_t most_players;
    sqlite3 *database;
    bool loaded;          /* since it was opened or written to */
    int64_t data_version; /* at that load: it changes when another process writes */
    bool needs_scrubbing; /* of a player who has been deleted */
} Store;

/* Which also rolls back any transaction. */
static void store_close(Store *store)
{
    sqlite3_close(store->database);
    store->database = NULL;
    store->loaded = false;
}

static bool fail(const Store *store, Error *error)
{
    const int code = sqlite3_errcode(store->database);
    return error_set(error, "%s%s",
                     code == SQLITE_CORRUPT || code == SQLITE_NOTADB ? "it is damaged: " : "",
                     sqlite3_errmsg(store->database));
}

static bool give_up(Store *store, Error *error)
{
    store_close(store);
    return error_prefix(error, "%s", store->path.text);
}

static bool execute(const Store *store, const char *sql, Error *error)
{
    return sqlite3_exec(store->database, sql, NULL, NULL, NULL) == SQLITE_OK || fail(store, error);
}

/* NULL after an error, which the next step then reports: SQLite takes NULL in every call here. */
static sqlite3_stmt *prepare(const Store *store, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(store->database, sql, -1, &statement, NULL);
    return statement;
}

static bool run_once(const Store *store, sqlite3_stmt *statement, Error *error)
{
    const bool done = sqlite3_step(statement) == SQLITE_DONE || fail(store, error);
    sqlite3_finalize(statement);
    return done;
}

static bool ask_number(const Store *store, const char *sql, int64_t *number, Error *error)
{
    sqlite3_stmt *statement = prepare(store, sql);
    const bool answered = sqlite3_step(statement) == SQLITE_ROW || fail(store, error);
    *number = sqlite3_column_int64(statement, 0);
    sqlite3_finalize(statement);
    return answered;
}

static bool open_file(Store *store, Error *error)
{
    if (store->database != NULL) {
        return true;
    }
    /* A path that begins with "file:" would be read as a URI. */
    const FilePath path =
        path_format("%s%s", path_is_absolute(store->path.text) ? "" : "./", store->path.text);
    if (sqlite3_open(path.text, &store->database) != SQLITE_OK) {
        return fail(store, error);
    }
    store->loaded = false;
    sqlite3_busy_timeout(store->database, BUSY_WAIT_MS);
    int64_t sound = 0;
    return execute(store, "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY", error) &&
           ask_number(store, "SELECT quick_check = 'ok' FROM pragma_quick_check", &sound, error) &&
           (sound || error_set(error, "it is damaged"));
}

/* The format is checked every time, since a later server that shares the file may upgrade it. */
static bool begin(Store *store, const char *sql, bool *is_blank, Error *error)
{
    int64_t application = 0;
    int64_t format = 0;
    int64_t tables = 0;
    if (!open_file(store, error) || !execute(store, sql, error) ||
        !ask_number(store, "PRAGMA application_id", &application, error) ||
        !ask_number(store, "PRAGMA user_version", &format, error) ||
        !ask_number(store, "SELECT count(*) FROM sqlite_master", &tables, error)) {
        return false;
    }
    *is_blank = application == 0 && tables == 0;
    if (!*is_blank && application != APPLICATION_ID) {
        return error_set(error, "it is another program's database");
    }
    return *is_blank || format == FORMAT ||
           error_set(error, "it has format %.0f, and this server knows only %d; upgrade the server",
                     (double)format, FORMAT);
}

static void read_text(sqlite3_stmt *row, int column, char *text, size_t size)
{
    const char *value = (const char *)sqlite3_column_text(row, column);
    text_copy(text, size, value != NULL ? value : "");
}

static uint64_t read_count(sqlite3_stmt *row, int column)
{
    const int64_t count = sqlite3_column_int64(row, column);
    return count > 0 ? (uint64_t)count : 0;
}

/* People edit the file by hand, so every value is brought into range. */
static Standing read_standing(sqlite3_stmt *row)
{
    Standing standing = {.last_seen = (int64_t)read_count(row, 3),
                         .totals = {read_count(row, 4), read_count(row, 5), read_count(row, 6),
                                    read_count(row, 7), read_count(row, 8), read_count(row, 9)},
                         .rated = sqlite3_column_type(row, 10) != SQLITE_NULL,
                         .rating = NEW_RATING};
    const void *key = sqlite3_column_blob(row, 0);
    if (sqlite3_column_bytes(row, 0) == PUBLIC_KEY_SIZE) {
        memcpy(standing.key, key, PUBLIC_KEY_SIZE);
    }
    read_text(row, 1, standing.id, sizeof standing.id);
    read_text(row, 2, standing.name, sizeof standing.name);
    if (standing.rated) {
        standing.rating =
            (Rating){scalar_clamp(sqlite3_column_double(row, 10), -1e4, 1e4),
                     scalar_clamp(sqlite3_column_double(row, 11), 1, NEW_RATING.deviation)};
    }
    return standing;
}

/* Sets each person's rating as the round begins, and whether they have had one. */
static bool read_ratings(const Store *store, LadderRound *round, bool *had_rating, Error *error)
{
    sqlite3_stmt *select = prepare(store, SELECT_PLAYERS "WHERE key = ?1");
    bool read = true;
    for (uint32_t i = 0; read && i < round->entries.count; i++) {
        sqlite3_bind_blob(select, 1, round->entries.items[i].key, PUBLIC_KEY_SIZE, SQLITE_STATIC);
        const int status = sqlite3_step(select);
        read = status == SQLITE_ROW || status == SQLITE_DONE || fail(store, error);
        const Standing was =
            status == SQLITE_ROW ? read_standing(select) : (Standing){.rating = NEW_RATING};
        had_rating[i] = was.rated;
        round->contenders.items[i].rating =
            glicko_age(was.rating, (double)(round->time - was.last_seen) / SECONDS_PER_DAY);
        sqlite3_reset(select);
    }
    sqlite3_finalize(select);
    return read;
}

static void bind_entry(sqlite3_stmt *add, const Entry *entry, int64_t time, const Rating *rating)
{
    const Totals *totals = &entry->totals;
    const uint64_t counts[] = {totals->rounds, totals->wins,    totals->kills,
                               totals->deaths, totals->assists, totals->ticks};
    sqlite3_clear_bindings(add);
    sqlite3_bind_blob(add, 1, entry->key, PUBLIC_KEY_SIZE, SQLITE_STATIC);
    sqlite3_bind_text(add, 2, entry->name, -1, SQLITE_STATIC);
    sqlite3_bind_int64(add, 3, time);
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        sqlite3_bind_int64(add, 4 + (int)i, (int64_t)counts[i]);
    }
    if (rating != NULL) {
        sqlite3_bind_double(add, 10, rating->points);
        sqlite3_bind_double(add, 11, rating->deviation);
    }
}

static bool add_entries(const Store *store, LadderRound *round, Error *error)
{
    bool *had_rating = memory_allocate(round->entries.count, sizeof(bool));
    bool added = read_ratings(store, round, had_rating, error);
    sqlite3_stmt *add = prepare(store, ADD_TO_PLAYER);
    added = added && (add != NULL || fail(store, error));
    for (uint32_t i = 0; added && i < round->entries.count; i++) {
        Entry *entry = &round->entries.items[i];
        Rating rating = round->contenders.items[i].rating;
        entry->points_before = rating.points;
        entry->rated =
            rating_after_round(round->contenders.items, round->contenders.count, i, &rating);
        bind_entry(add, entry, round->time, entry->rated || had_rating[i] ? &rating : NULL);
        added = sqlite3_step(add) == SQLITE_DONE || fail(store, error);
        sqlite3_reset(add);
    }
    sqlite3_finalize(add);
    free(had_rating);
    return added;
}

static bool make_room(const Store *store, int64_t time, Error *error)
{
    int64_t count = 0;
    if (!ask_number(store, "SELECT count(*) FROM players", &count, error)) {
        return false;
    }
    if (count <= store->most_players) {
        return true;
    }
    sqlite3_stmt *statement = prepare(store, MAKE_ROOM);
    sqlite3_bind_int64(statement, 1, time);
    sqlite3_bind_int64(statement, 2, count - store->most_players);
    return run_once(store, statement, error);
}

/* A commit that reports an error may have reached the disk all the same. So the tokens of the last
 * 10,000 rounds are kept, for the next try to find. */
static bool claim_round(const Store *store, uint64_t token, bool *is_new, Error *error)
{
    sqlite3_stmt *insert = prepare(store, "INSERT OR IGNORE INTO saved_rounds (token) VALUES (?1)");
    sqlite3_bind_int64(insert, 1, (int64_t)(token >> 1));
    const bool claimed = run_once(store, insert, error);
    *is_new = sqlite3_changes(store->database) > 0;
    return claimed && execute(store,
                              "DELETE FROM saved_rounds WHERE number <="
                              "    (SELECT max(number) FROM saved_rounds) - 10000",
                              error);
}

static bool add_round(LadderStore *base, LadderRound *round, Error *error)
{
    Store *store = (Store *)base;
    bool is_blank = false;
    bool is_new = false;
    store->loaded = false;
    return (begin(store, "BEGIN IMMEDIATE", &is_blank, error) &&
            (!is_blank || execute(store, SCHEMA, error)) &&
            claim_round(store, round->token, &is_new, error) &&
            (!is_new || add_entries(store, round, error)) && make_room(store, round->time, error) &&
            execute(store, "COMMIT", error)) ||
           give_up(store, error);
}

static bool delete_player(Store *store, const uint8_t key[PUBLIC_KEY_SIZE], Error *error)
{
    sqlite3_stmt *statement = prepare(store, "DELETE FROM players WHERE key = ?1");
    sqlite3_bind_blob(statement, 1, key, PUBLIC_KEY_SIZE, SQLITE_STATIC);
    const bool deleted = run_once(store, statement, error);
    store->needs_scrubbing |= sqlite3_changes(store->database) > 0;
    return deleted;
}

/* secure_delete zeroes a row, but not the copies that were left behind when pages were split:
 * VACUUM does. The checkpoint is for a file that someone has given a write-ahead log. */
static bool scrub(Store *store, Error *error)
{
    store->loaded = false;
    store->needs_scrubbing = !execute(store, "VACUUM; PRAGMA wal_checkpoint(TRUNCATE)", error);
    return !store->needs_scrubbing;
}

static bool forget(LadderStore *base, const uint8_t key[PUBLIC_KEY_SIZE], Error *error)
{
    Store *store = (Store *)base;
    bool is_blank = false;
    return !file_exists(&store->path) ||
           (begin(store, "BEGIN IMMEDIATE", &is_blank, error) &&
            (is_blank || delete_player(store, key, error)) && execute(store, "COMMIT", error) &&
            (!store->needs_scrubbing || scrub(store, error))) ||
           give_up(store, error);
}

static bool read_standings(const Store *store, Board *board, Error *error)
{
    sqlite3_stmt *select = prepare(store, SELECT_PLAYERS);
    int status = sqlite3_step(select);
    for (; status == SQLITE_ROW; status = sqlite3_step(select)) {
        LIST_APPEND(board->standings, read_standing(select));
    }
    const bool read = status == SQLITE_DONE || fail(store, error);
    sqlite3_finalize(select);
    return read;
}

static bool has_moved(const Store *store)
{
    int moved = 0;
    return store->database != NULL &&
           sqlite3_file_control(store->database, "main", SQLITE_FCNTL_HAS_MOVED, &moved) ==
               SQLITE_OK &&
           moved;
}

static bool load(LadderStore *base, Board **board, Error *error)
{
    Store *store = (Store *)base;
    *board = NULL;
    if (has_moved(store)) { /* for a new season, or for a backup to take its place */
        store_close(store);
    }
    if (store->database == NULL && !file_exists(&store->path)) {
        *board = store->loaded ? NULL : board_create();
        store->loaded = true;
        return true;
    }
    bool is_blank = false;
    int64_t version = 0;
    if (!begin(store, "BEGIN", &is_blank, error) ||
        !ask_number(store, "PRAGMA data_version", &version, error)) {
        return give_up(store, error);
    }
    Board *fresh = board_create();
    const bool changed = !store->loaded || version != store->data_version;
    const bool read = (!changed || is_blank || read_standings(store, fresh, error)) &&
                      execute(store, "COMMIT", error);
    store->loaded = true;
    store->data_version = version;
    if (read && changed) {
        *board = fresh;
    } else {
        board_release(fresh);
    }
    return read || give_up(store, error);
}

static void destroy(LadderStore *base)
{
    store_close((Store *)base);
    free(base);
}

LadderStore *sqlite_store_create(const FilePath *data_folder, uint32_t most_players)
{
    Store *store = memory_allocate(1, sizeof *store);
    *store = (Store){.base = {add_round, forget, load, destroy},
                     .path = path_format("%s/leaderboard.db", data_folder->text),
                     .most_players = most_players};
    return &store->base;
}
