/* A server's INI file. What it prints of the values must read back without an error. */
#include "server/admin/settings.h"
#include "tests/fuzz/target.h"

static bool apply(HostSettings *settings, const char *bytes, size_t size)
{
    Error error;
    return settings_parse(&settings->file, bytes, size, &error) &&
           settings_apply(&settings->file, "server", settings->options, settings->option_count,
                          &error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    HostSettings *first = host_settings_create();
    HostSettings *second = host_settings_create();
    char *printed = NULL;
    size_t printed_size = 0;
    if (apply(first, (const char *)data, size)) {
        FILE *out = open_memstream(&printed, &printed_size);
        host_settings_print(first, out);
        fclose(out);
        if (!apply(second, printed, printed_size) ||
            strcmp(first->server.name, second->server.name) != 0) {
            abort();
        }
    }
    free(printed);
    host_settings_destroy(first);
    host_settings_destroy(second);
    return 0;
}
