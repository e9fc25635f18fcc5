#include "client/storage/known_servers.h"

#include <ctype.h>
#include <string.h>

#include "client/storage/preferences.h"
#include "protocol/datagram/address.h"
#include "shared/base/utf8.h"
#include "shared/platform/settings/settings_file.h"

#define HEADING "# The keys of servers that you have joined. Remove a line to forget one.\n"

enum {
    MOST_KNOWN = 1000
};

typedef struct {
    Fingerprint key;
    char address[ADDRESS_SIZE];
} KnownServer;

typedef LIST_OF(KnownServer) KnownServers;

static KnownServer known_server(const char *address, Fingerprint key)
{
    KnownServer server = {.key = key};
    char *text = server.address;
    snprintf(text, ADDRESS_SIZE, "%s", address);
    utf8_trim(text);
    for (char *at = text; *at != '\0'; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    char default_port[8];
    snprintf(default_port, sizeof default_port, ":%d", DEFAULT_PORT);
    char *port = strchr(text[0] == '[' ? text + strcspn(text, "]") : text, ':');
    if (port != NULL && strcmp(port, default_port) == 0) {
        *port = '\0';
    }
    Address figures;
    if (address_parse_host(text, &figures)) {
        address_host_text(figures, text);
    }
    return server;
}

FilePath known_servers_file(const FilePath *data_folder)
{
    return path_format("%s/known-servers.ini", data_folder->text);
}

static bool load(const FilePath *file, KnownServers *servers, Error *error)
{
    SettingsFile lines = {0};
    bool good = !file_exists(file) || settings_load(&lines, file->text, error);
    for (uint32_t i = 0; i < lines.count; i++) {
        Fingerprint key;
        if (fingerprint_parse(lines.items[i].key, &key, error)) {
            LIST_APPEND(*servers, known_server(lines.items[i].value, key));
        } else {
            good = error_prefix(error, "line %u", lines.items[i].line);
        }
    }
    settings_free(&lines);
    return good || error_prefix(error, "%s", file->text);
}

bool known_servers_find(const FilePath *file, const char *address, Fingerprint *key, Error *error)
{
    KnownServer sought = known_server(address, (Fingerprint){0});
    KnownServers servers = {0};
    const bool good = load(file, &servers, error);
    for (uint32_t i = 0; i < servers.count; i++) {
        if (strcmp(servers.items[i].address, sought.address) == 0) {
            sought = servers.items[i];
        }
    }
    free(servers.items);
    *key = sought.key;
    return good;
}

static size_t print_line(const KnownServer *server, char *text)
{
    char key[FINGERPRINT_TEXT_SIZE];
    fingerprint_text(server->key, key);
    return (size_t)sprintf(text, "%s = %s\n", key, server->address);
}

static bool save_with(const FilePath *file, const KnownServers *servers, const KnownServer *newest,
                      Error *error)
{
    char *text = memory_allocate(MOST_KNOWN + 1, FINGERPRINT_TEXT_SIZE + ADDRESS_SIZE + 4);
    size_t size = (size_t)sprintf(text, HEADING);
    for (uint32_t i = 0; i < servers->count; i++) {
        if (servers->count - i < MOST_KNOWN &&
            strcmp(servers->items[i].address, newest->address) != 0) {
            size += print_line(&servers->items[i], text + size);
        }
    }
    size += fingerprint_is_set(newest->key) ? print_line(newest, text + size) : 0;
    const bool saved = file_write(file, text, size, error);
    free(text);
    return saved;
}

bool known_servers_set(const FilePath *file, const char *address, Fingerprint key, Error *error)
{
    FileLock lock;
    if (!file_lock(file, &lock, error)) {
        return false;
    }
    const KnownServer newest = known_server(address, key);
    KnownServers servers = {0};
    const bool saved = load(file, &servers, error) && save_with(file, &servers, &newest, error);
    file_unlock(lock);
    free(servers.items);
    return saved;
}
