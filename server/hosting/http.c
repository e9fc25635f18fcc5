#include "server/hosting/http.h"

#include <microhttpd.h>
#include <stdatomic.h>
#include <string.h>
#include <uv.h>

#include "shared/base/memory.h"
#include "shared/platform/cli/option.h"
#include "shared/platform/disk/memory_stream.h"
#include "shared/platform/process/sockets.h"

#define STALE_NS 2000000000U /* with nothing published: the program is unhealthy */

enum {
    KEPT_CONNECTIONS = HTTP_MAX_CONNECTIONS / 2, /* the rest is room for those being closed */
    CONNECTION_TIMEOUT_S = 5,
};

struct Http {
    struct MHD_Daemon *daemon;
    const Site *site;
    uv_mutex_t lock; /* of the copy */
    void *copy;
    _Atomic uint64_t published_ns;

    /* The daemon's thread's own. */
    struct MHD_Connection *newest[KEPT_CONNECTIONS];
    uint32_t connection_count; /* so far */
    const char *failure;       /* read only if that thread never started */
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

struct HttpQuery {
    struct MHD_Connection *connection;
};

const char *http_argument(const HttpQuery *query, const char *name)
{
    return MHD_lookup_connection_value(query->connection, MHD_GET_ARGUMENT_KIND, name);
}

/* Returns the status code. */
static unsigned write_page(Http *http, const char *url, const HttpQuery *query, FILE *out,
                           const char **type)
{
    const Site *site = http->site;
    if (site->query_page.route != NULL && strcmp(url, site->query_page.route) == 0) {
        *type = HTTP_JSON;
        return site->query_page.write(site->query_page.context, query, out);
    }
    for (const Page *page = site->pages; page < site->pages + COUNT_OF(site->pages); page++) {
        if (strcmp(url, page->route) == 0) {
            *type = page->content_type;
            uv_mutex_lock(&http->lock);
            page->write(http->copy, out);
            uv_mutex_unlock(&http->lock);
            return MHD_HTTP_OK;
        }
    }
    if (strcmp(url, "/healthz") != 0) {
        fprintf(out, "try %s, /healthz or %s", site->pages[0].route, site->pages[1].route);
        fprintf(out, site->query_page.route != NULL ? ", or %s\n" : "\n", site->query_page.route);
        return MHD_HTTP_NOT_FOUND;
    }
    const uint64_t stale_ns = http->published_ns + STALE_NS;
    const bool healthy = uv_hrtime() < stale_ns;
    fprintf(out, "%s\n", healthy ? "ok" : site->stall);
    return healthy ? MHD_HTTP_OK : MHD_HTTP_SERVICE_UNAVAILABLE;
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
        code = write_page(http, url, &(HttpQuery){connection}, out, &type);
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

/* By the time a failed start returns, its cleaning up has replaced the socket's error.
 * Only the first counts: callers can cause any number of later ones. */
static void note_failure(void *context, const char *format, va_list arguments)
{
    (void)format, (void)arguments;
    Http *http = context;
    if (http->failure == NULL) {
        http->failure = socket_failure();
    }
}

Http *http_start(Address *address, const Site *site, const void *original, Error *error)
{
    Http *http = memory_allocate(1, sizeof *http);
    if (uv_mutex_init(&http->lock) != 0) {
        abort();
    }
    http->site = site;
    http->copy = memory_allocate(1, site->copy_size);
    http_publish(http, original);
    const bool ipv4 = address_is_ipv4(*address);
    struct sockaddr_storage socket_address;
    address_to_system(*address, ipv4 ? AF_INET : AF_INET6, &socket_address);
    const unsigned flags = MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_ITC | MHD_USE_ERROR_LOG |
                           (ipv4 ? 0 : MHD_USE_DUAL_STACK);
    http->daemon = MHD_start_daemon(
        flags, address->port, NULL, NULL, answer, http, MHD_OPTION_EXTERNAL_LOGGER, note_failure,
        http, MHD_OPTION_SOCK_ADDR, &socket_address, MHD_OPTION_CONNECTION_LIMIT,
        HTTP_MAX_CONNECTIONS, MHD_OPTION_NOTIFY_CONNECTION, note_connection, http,
        MHD_OPTION_CONNECTION_TIMEOUT, CONNECTION_TIMEOUT_S, MHD_OPTION_END);
    if (http->daemon == NULL) {
        char text[ADDRESS_TEXT_SIZE];
        address_text(*address, text);
        error_set(error, "cannot serve HTTP on %s: %s", text,
                  http->failure != NULL ? http->failure : "its server would not start");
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
    http->site->free_copy(http->copy);
    free(http->copy);
    free(http);
}

void http_publish(Http *http, const void *original)
{
    http->published_ns = uv_hrtime();
    if (uv_mutex_trylock(&http->lock) == 0) {
        http->site->copy(http->copy, original);
        uv_mutex_unlock(&http->lock);
    }
}
