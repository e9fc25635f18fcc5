/* Lines of admin commands. The data folder cannot be made, and no other file can be named. */
#include "server/hosting/admin.h"
#include "tests/fuzz/puppets.h"
#include "tests/fuzz/target.h"

enum {
    MOST_LINES = 6
};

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
    Puppets *puppets = puppets_create(protocol_newest());
    char *arguments[] = {"dogfight-server"};
    Admin admin = {puppets->server, recorder_create(puppets->server), host_settings_create(), 1,
                   arguments,       .data_folder = {"/dev/null/none"}};
    FILE *reply = fopen("/dev/null", "w");
    char *rest = NULL;
    const char *line = strtok_r(text, "\n", &rest);
    for (int count = 0; count < MOST_LINES && line != NULL; count++) {
        admin_execute(&admin, line, reply);
        puppets_tick(puppets);
        line = strtok_r(NULL, "\n", &rest);
    }
    fclose(reply);
    recorder_destroy(admin.recorder);
    admin_free(&admin);
    puppets_destroy(puppets);
    free(text);
    return 0;
}
