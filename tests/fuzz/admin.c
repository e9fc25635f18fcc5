/* Lines of admin commands. The data folder cannot be made, and no other file can be named. */
#include "server/hosting/admin.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = as_text(data, size);
    for (char *home = text; (home = strchr(home, '~')) != NULL;) {
        *home = '_';
    }
    for (char *slash = text; (slash = strchr(slash, '/')) != NULL; slash++) {
        if (slash == text || slash[-1] < '0' || slash[-1] > '9') { /* but for 10.0.0.0/8 */
            *slash = '_';
        }
    }
    Rig *rig = smallest_match();
    char *arguments[] = {"dogfight-server"};
    Admin admin = {rig->server, recorder_create(rig->server),     host_settings_create(), 1,
                   arguments,   .data_folder = {"/dev/null/none"}};
    FILE *reply = fopen("/dev/null", "w");
    char *rest = NULL;
    for (int count = 0; count < 6; count++) {
        const char *line = strtok_r(count == 0 ? text : NULL, "\n", &rest);
        admin_execute(&admin, line != NULL ? line : "", reply);
        rig_run(rig, TICK_SECONDS);
    }
    fclose(reply);
    recorder_destroy(admin.recorder);
    admin_free(&admin);
    rig_destroy(rig);
    free(text);
    return 0;
}
