#include "server/hosting/http.h"

#include <microhttpd.h>
#include <string.h>
#include <uv.h>

#include "server/hosting/pages.h"
#include "shared/platform/cli/option.h"
#include "shared/platform/disk/memory_stream.h"
#include "shared/platform/process/sockets.h"

#define STALE_NS 2000000000U /* without a tick: the server is unhealthy */

enum {
    KEPT_CONNECTIONS = HTTP_MAX_CONNECTIONS / 2, /* the rest is room for those being closed */
    CONNECTION_TIMEOUT_S = 5,
};

struct Http {
    struct MHD_Daemon *daemon;
    uv_mutex_t lock;
    Vitals vitals;

    /* The daemon's thread's own. */
    struct MHD_Connection *newest[KEPT_CONNECTIONS];
    uint32_t connection_count; /* so far */
};

bool http_parse_address(const char *text, Address *address, Error *error)
{
    const char *colon = strrchr(text, ':');
    char host[256] = "127.0.0.1";
    if (colon != NULL && colon > text) {
        snprintf(host, sizeof host, "%.*s", (int)(colon - text), text);
    }
    uint64_t port = 0;
    if (!parse_whole_number(colon != NULL ? colon + 1 : text, 0, UINT16_MAX, &port, error)) {
        return error_set(error, "expected ADDR:PORT, such as 127.0.0.1:27991, not '%s'", text);
    }
    address->port = (uint16_t)port;
    return address_resolve_host(host, address, error);
}

/* Returns the status code. */
static unsigned write_page(const Vitals *vitals, const char *url, FILE *out, const char **type)
{
    if (strcmp(url, "/metrics") == 0) {
        *type = "text/plain; version=0.0.4; charset=utf-8";
        page_metrics(vitals, out);
    } else if (strcmp(url, "/status") == 0) {
        *type = "application/json";
        page_status(vitals, out);
    } else if (strcmp(url, "/healthz") != 0) {
        fputs("try /metrics, /healthz or /status\n", out);
        return MHD_HTTP_NOT_FOUND;
    } else if (uv_hrtime() - vitals->taken_ns > STALE_NS) {
        fputs("ticks have stopped\n", out);
        return MHD_HTTP_SERVICE_UNAVAILABLE;
    } else {
        fputs("ok\n", out);
    }
    return MHD_HTTP_OK;
}

static enum MHD_Result answer(void *context, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **state)
{
    (void)version, (void)upload, (void)state;
    *upload_size = 0;
    Http *http = context;
    MemoryStream body;
    FILE *out = memory_stream_open(&body);
    const char *type = "text/plain; charset=utf-8";
    unsigned code = MHD_HTTP_METHOD_NOT_ALLOWED;
    if (strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0) {
        uv_mutex_lock(&http->lock);
        code = write_page(&http->vitals, url, out, &type);
        uv_mutex_unlock(&http->lock);
    }
    memory_stream_close(&body);
    struct MHD_Response *response =
        MHD_create_response_from_buffer(body.size, body.text, MHD_RESPMEM_MUST_FREE);
    MHD_add_response_header(response, "Content-Type", type);
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Allow", "GET, HEAD");
    const enum MHD_Result queued = MHD_queue_response(connection, code, response);
    MHD_destroy_response(response);
    return queued;
}

/* Each byte renews a connection's time-out, so slow clients could hold every place for good.
 * Instead, each newcomer ends the connection that came KEPT_CONNECTIONS before it. */
static void note_connection(void *context, struct MHD_Connection *connection, void **own,
                            enum MHD_ConnectionNotificationCode code)
{
    Http *http = context;
    if (code == MHD_CONNECTION_NOTIFY_CLOSED) {
        struct MHD_Connection **place = (struct MHD_Connection **)*own;
        *place = *place == connection ? NULL : *place;
        return;
    }
    struct MHD_Connection **place = &http->newest[http->connection_count++ % KEPT_CONNECTIONS];
    if (*place != NULL) {
        stream_socket_hang_up(
            MHD_get_connection_info(*place, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd);
    }
    *place = connection;
    *own = (void *)place;
}

Http *http_start(Address *address, const Vitals *vitals, Error *error)
{
    Http *http = memory_allocate(1, sizeof *http);
    if (uv_mutex_init(&http->lock) != 0) {
        abort();
    }
    http_publish(http, vitals);
    const bool ipv4 = address_is_ipv4(*address);
    struct sockaddr_storage socket_address;
    address_to_system(*address, ipv4 ? AF_INET : AF_INET6, &socket_address);
    http->daemon = MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_ITC | (ipv4 ? 0 : MHD_USE_DUAL_STACK), address->port,
        NULL, NULL, answer, http, MHD_OPTION_SOCK_ADDR, &socket_address,
        MHD_OPTION_CONNECTION_LIMIT, HTTP_MAX_CONNECTIONS, MHD_OPTION_NOTIFY_CONNECTION,
        note_connection, http, MHD_OPTION_CONNECTION_TIMEOUT, CONNECTION_TIMEOUT_S, MHD_OPTION_END);
    if (http->daemon == NULL) {
        const char *cause = socket_failure();
        char text[ADDRESS_TEXT_SIZE];
        address_text(*address, text);
        error_set(error, "cannot serve HTTP on %s: %s", text, cause);
        http_stop(http);
        return NULL;
    }
    address->port = MHD_get_daemon_info(http->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    return http;
}

void http_stop(Http *http)
{
    if (http == NULL) {
        return;
    }
    if (http->daemon != NULL) {
        MHD_stop_daemon(http->daemon);
    }
    uv_mutex_destroy(&http->lock);
    free(http->vitals.players.items);
    free(http);
}

void http_publish(Http *http, const Vitals *vitals)
{
    if (uv_mutex_trylock(&http->lock) != 0) {
        return;
    }
    PlayerList players = http->vitals.players;
    players.count = 0;
    for (uint32_t i = 0; i < vitals->players.count; i++) {
        LIST_APPEND(players, vitals->players.items[i]);
    }
    http->vitals = *vitals;
    http->vitals.players = players;
    uv_mutex_unlock(&http->lock);
}
