/* Lines of commands: one that begins with a slash from a player, and others from the console.
 * The data folder cannot be made, and no other file can be named. */
#include "server/admin/admin.h"
#include "protocol/wire/text.h"
#include "tests/fuzz/puppets.h"
#include "tests/fuzz/target.h"

enum {
    MOST_LINES = 6
};

/* A leaderboard that takes every change and keeps none. */
static bool take_round(LadderStore *store, LadderRound *round, Error *error)
{
    (void)store, (void)round, (void)error;
    return true;
}

static bool take_key(LadderStore *store, const uint8_t key[PUBLIC_KEY_SIZE], Error *error)
{
    (void)store, (void)key, (void)error;
    return true;
}

static bool load_board(LadderStore *store, Board **board, Error *error)
{
    (void)store, (void)error;
    static const Standing STANDINGS[] = {
        {{1}, "00000000000a", "Ada", .rated = true, .rating = {1600, 60}},
        {{2}, "00000000000b", "Twin", .rated = true, .rating = {1400, 300}},
        {{3}, "00000000000c", "twin", .rated = false},
    };
    *board = board_create();
    for (size_t i = 0; i < COUNT_OF(STANDINGS); i++) {
        LIST_APPEND((*board)->standings, STANDINGS[i]);
    }
    return true;
}

static void close_store(LadderStore *store)
{
    (void)store;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = as_text(data, size);
    for (char *home = text; (home = strchr(home, '~')) != NULL;) {
        *home = '_';
    }
    for (char *slash = text; (slash = strchr(slash, '/')) != NULL; slash++) {
        const bool begins_line = slash == text || slash[-1] == '\n';
        if (!begins_line && (slash[-1] < '0' || slash[-1] > '9')) { /* but for 10.0.0.0/8 */
            *slash = '_';
        }
    }
    Puppets *puppets = puppets_create(protocol_newest());
    char *arguments[] = {"dogfight-server"};
    Recorder *recorder = recorder_create(puppets->server);
    Admin *admin = admin_create(&(AdminDef){host_settings_create(), 1, arguments,
                                            .data_folder = &(FilePath){"/dev/null/none"}});
    LadderStore store = {take_round, take_key, load_board, close_store};
    Ladder *ladder = admin->ladder = ladder_create(&store, (EventLog){0});
    ladder_flush(ladder, &(Error){""});
    admin_attach(admin, puppets->server, recorder);
    FILE *reply = fopen("/dev/null", "w");
    char *rest = NULL;
    const char *line = strtok_r(text, "\n", &rest);
    for (int count = 0; count < MOST_LINES && line != NULL; count++) {
        if (line[0] == '/') {
            Message say = {.type = MESSAGE_SAY};
            text_copy(say.text, sizeof say.text, line);
            puppets_say(puppets, PUPPET_PILOT,
                        message_encode(puppets->codec, puppets->protocol, &say));
        } else {
            admin_execute(admin, &ADMIN_CONSOLE, line, reply);
        }
        puppets_tick(puppets);
        line = strtok_r(NULL, "\n", &rest);
    }
    fclose(reply);
    admin_destroy(admin);
    ladder_destroy(ladder);
    recorder_destroy(recorder);
    puppets_destroy(puppets);
    free(text);
    return 0;
}
