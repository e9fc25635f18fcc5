#include "server/hosting/forget_command.h"

#include "server/admin/settings.h"
#include "server/ladder/sqlite/sqlite_store.h"

#define NAME "dogfight-server forget"

/* Returns the exit status, with an error unless that is 0. */
static int forget(LadderStore *store, const char *who, Error *error)
{
    Board *board = NULL;
    if (!store->load(store, &board, error)) {
        return EXIT_USAGE;
    }
    board_finish(board, &(LadderRound){0});
    const Standing *standing = board_find(board, who, error);
    const bool erased = standing != NULL && store->forget(store, standing->key, error);
    if (erased) {
        printf("erased %s from the leaderboard\n", standing->name);
    }
    board_release(board);
    return erased ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* As a server with these two flags would find it, variables and all. */
static bool find_folder(const char *data_dir, const char *config, FilePath *folder, Error *error)
{
    char *flags[3] = {NULL}; /* the first is skipped */
    int count = 1;
    FilePath words[2] = {path_format("--data-dir=%s", data_dir != NULL ? data_dir : ""),
                         path_format("--config=%s", config != NULL ? config : "")};
    if (data_dir != NULL) {
        flags[count++] = words[0].text;
    }
    if (config != NULL) {
        flags[count++] = words[1].text;
    }
    HostSettings *settings = host_settings_create();
    const bool found = host_settings_locate(settings, count, flags, error);
    *folder = host_data_folder(settings);
    host_settings_destroy(settings);
    return found;
}

int forget_main(int argc, char **argv)
{
    const char *who = NULL;
    const char *data_dir = NULL;
    const char *config = NULL;
    const Option options[] = {
        {NULL, "WHO", "a player's name, key or id", .text = &who, .required = true},
        {"data-dir", "DIR", "the server's data folder", .text = &data_dir},
        {"config", "FILE", "the server's settings, which may name it", .text = &config},
    };
    const Command command = {NAME, DOGFIGHT_VERSION,
                             "Erases a player from the leaderboard, whether or not a server runs.",
                             options, .option_count = COUNT_OF(options)};
    int status = EXIT_SUCCESS;
    if (!command_start(&command, argc, argv, &status)) {
        return status;
    }
    FilePath folder;
    Error error;
    if (!find_folder(data_dir, config, &folder, &error)) {
        return command_fail(NAME, EXIT_USAGE, &error);
    }
    if (!folder_exists(&folder)) {
        error_set(&error, "there is no data folder at %s", folder.text);
        return command_fail(NAME, EXIT_USAGE, &error);
    }
    LadderStore *store = sqlite_store_create(&folder, LADDER_MOST_PLAYERS);
    status = forget(store, who, &error);
    store->destroy(store);
    return status == EXIT_SUCCESS ? status : command_fail(NAME, status, &error);
}
