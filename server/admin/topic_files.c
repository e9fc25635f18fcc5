/* Reading the settings again, and recording. */
#include <string.h>
#include <strings.h>

#include "protocol/replay/block.h"
#include "server/admin/command.h"
#include "server/core/running.h"
#include "server/record/round_files.h"

/* Those that cannot change keep the values in force, and are named. */
static void keep_fixed_settings(const HostSettings *in_force, HostSettings *fresh, AdminCall *call)
{
    for (size_t i = 0; i < fresh->option_count; i++) {
        const Option *option = &fresh->options[i];
        char rooms[2][OPTION_TEXT_SIZE];
        const char *was = option_format(&in_force->options[i], rooms[0]);
        if (!option->live && strcmp(was, option_format(option, rooms[1])) != 0) {
            fprintf(call->text, "; the new %s waits for a restart", option->name);
            host_settings_force(fresh, option, was);
        }
    }
}

static void adopt_settings(AdminCall *call, HostSettings *fresh)
{
    Admin *admin = call->admin;
    keep_fixed_settings(admin->settings, fresh, call);
    host_settings_destroy(admin->settings);
    admin->settings = fresh;
    server_reconfigure(admin->server, &fresh->server);
    rotator_override(&server_running(admin->server)->rotator, OVERRIDE_NONE, NULL);
    host_settings_warn(fresh, admin->server);
}

static bool reload(AdminCall *call, Error *error)
{
    Admin *admin = call->admin;
    HostSettings *fresh = host_settings_create();
    const bool has_source = admin->argv != NULL;
    admin_release(admin);
    const bool good = (!has_source || (host_settings_read(fresh, admin->argc, admin->argv, error) &&
                                       host_settings_resolve(fresh, error))) &&
                      admin_load(admin, error);
    const bool saved = good && admin_save(admin, error);
    admin_acquire(admin);
    if (!good) {
        host_settings_destroy(fresh);
        return error_prefix(error, "the old settings stay in force");
    }
    if (has_source) {
        fputs("reloaded the settings and the bans", call->text);
        adopt_settings(call, fresh);
    } else {
        fputs("reloaded the bans and the other lists", call->text);
        host_settings_destroy(fresh);
    }
    if (!saved) {
        fprintf(call->text, "; some changes are still not saved: %s", error->message);
    }
    fputc('\n', call->text);
    admin_note_reload(admin);
    return true;
}

/* A relative name, or none, goes in the data folder. */
static Writer *create_recording(const Admin *admin, const char *name, FilePath *path, Error *error)
{
    const FilePath folder = path_format("%s/replays", admin->data_folder.text);
    *path = path_expand_home(name);
    if (!path_is_absolute(path->text)) {
        const FilePath stem = round_files_stem(&folder);
        *path = name[0] == '\0' ? path_unused(&stem, REPLAY_EXTENSION)
                                : path_format("%s/%s", folder.text, name);
        if (!folder_create(&folder, error)) {
            return NULL;
        }
    }
    return writer_create(path->text, error);
}

static bool record(AdminCall *call, Error *error)
{
    Admin *admin = call->admin;
    char name[COMMAND_LINE_SIZE];
    words_join(call->arguments, name);
    if (strcasecmp(name, "stop") == 0 || option_means_off(name)) {
        return recorder_stop(admin->recorder) || error_set(error, "no file is being recorded");
    }
    if (!recorder_check_idle(admin->recorder, error)) {
        return false;
    }
    const bool unnamed = strcasecmp(name, "on") == 0 || strcasecmp(name, "start") == 0;
    if (!unnamed && name[0] != '\0' && call->caller.rank < RANK_CONSOLE) {
        return error_set(error, "only the console may name a file; give `record` alone");
    }
    if (!admin_has_folder(admin)) {
        return error_set(error, "this match has no data folder");
    }
    FilePath path;
    admin_release(admin);
    Writer *writer = create_recording(admin, unnamed ? "" : name, &path, error);
    admin_acquire(admin);
    if (writer != NULL) {
        recorder_adopt(admin->recorder, writer, &path);
        fprintf(call->text, "recording to %s\n", path.text);
        admin_reply_add(call, json_pack("{so}", "file", text_json(path.text)));
    }
    return writer != NULL;
}

static const AdminCommand COMMANDS[] = {
    {"reload", "", "read the settings, bans and staff again, as SIGHUP does", reload, RANK_ADMIN,
     .slow = true},
    {"record", "[FILE|stop]", "record a replay, by default into the data folder", record,
     RANK_ADMIN, .slow = true},
};

const AdminTopic FILES_TOPIC = {COMMANDS, COUNT_OF(COMMANDS), .state_size = 0};
