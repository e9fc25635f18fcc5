/* Stands in for the Agones sidecar, after the REST page of its SDK documentation: it takes a POST
 * of a JSON object on each lifecycle route. It prints its port, and then each route that it
 * accepts. It turns away the first two calls, as one that is still starting would. GET /gameserver
 * gives the state as Ready, and as Allocated once a test that plays the matchmaker sends SIGUSR1.
 */
#include <arpa/inet.h>
#include <microhttpd.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static atomic_bool allocated;

static void allocate(int signal_number)
{
    (void)signal_number;
    allocated = true;
}

/* The long annotation, which also looks like a state, spreads the reply over several reads. */
static struct MHD_Response *describe_game_server(void)
{
    static char text[100000];
    const int length = snprintf(
        text, sizeof text,
        "{\"object_meta\":{\"annotations\":{\"state\":\"Allocated\",\"note\":\"%90000s\"}},"
        "\"status\":{\"state\":\"%s\"}}",
        "", allocated ? "Allocated" : "Ready");
    return MHD_create_response_from_buffer((size_t)length, text, MHD_RESPMEM_MUST_COPY);
}

static bool is_lifecycle_call(struct MHD_Connection *connection, const char *method,
                              const char *url)
{
    const char *type = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Content-Type");
    return strcmp(method, "POST") == 0 && type != NULL && strcmp(type, "application/json") == 0 &&
           (strcmp(url, "/ready") == 0 || strcmp(url, "/health") == 0 ||
            strcmp(url, "/allocate") == 0 || strcmp(url, "/shutdown") == 0);
}

static enum MHD_Result answer(void *context, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *body,
                              size_t *body_size, void **state)
{
    (void)version;
    static char no_body, good_body;
    int *calls = context;
    if (*state == NULL || *body_size > 0) {
        *state = *body_size == 2 && memcmp(body, "{}", 2) == 0 ? &good_body : &no_body;
        *body_size = 0;
        return MHD_YES;
    }
    const bool enquiry = strcmp(method, "GET") == 0 && strcmp(url, "/gameserver") == 0;
    const bool good =
        enquiry || (is_lifecycle_call(connection, method, url) && *state == &good_body);
    const unsigned code = ++*calls <= 2 ? 503 : good ? 200 : 400;
    printf("%s\n", code == 200 ? url : "refused");
    fflush(stdout);
    struct MHD_Response *response =
        enquiry ? describe_game_server()
                : MHD_create_response_from_buffer(2, "{}", MHD_RESPMEM_PERSISTENT);
    const enum MHD_Result queued = MHD_queue_response(connection, code, response);
    MHD_destroy_response(response);
    return queued;
}

int main(void)
{
    signal(SIGUSR1, allocate);
    int calls = 0;
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct MHD_Daemon *daemon =
        MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD, 0, NULL, NULL, answer, &calls,
                         MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_END);
    printf("%u\n", MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
    fflush(stdout);
    for (int second = 0; second < 600; second++) {
        sleep(1);
    }
    MHD_stop_daemon(daemon);
    return 0;
}
