#include "server/hosting/agones.h"

#include <jansson.h>
#include <string.h>
#include <uv.h>

#define HEALTH_INTERVAL_S 2.0 /* three silent periods of 5 s would mark the server unhealthy */
#define ENQUIRY_INTERVAL_S 2.0
#define RETRY_INTERVAL_S 0.5
#define CALL_LIMIT_S 1.5

enum {
    REPLY_SIZE = 512 * 1024 /* Kubernetes allows 256 KiB of annotations, which the reply repeats */
};

static const char ENQUIRY_ROUTE[] = "gameserver";
static const char *const STATE_ROUTES[] = {"ready", "allocate", "shutdown"};

typedef struct {
    uv_tcp_t tcp; /* first, so that the handle is the call */
    uv_connect_t connect;
    Agones *agones; /* NULL once it has been given up */
    const char *route;
    size_t reply_size;
    char reply[REPLY_SIZE];
} Call;

struct Agones {
    const Server *server;
    uint16_t port;
    Call *call; /* the one in flight */
    double called_s;
    double pinged_s;
    double enquired_s;
    int told; /* the last state that was accepted; -1 for none */
    int telling;
    bool complained;
};

Agones *agones_create(uint16_t port, const Server *server)
{
    Agones *agones = memory_allocate(1, sizeof *agones);
    *agones = (Agones){server, port, .called_s = -INFINITY, .told = -1};
    return agones;
}

static void on_closed(uv_handle_t *handle)
{
    free(handle);
}

static void end_call(Call *call, const char *failure)
{
    Agones *agones = call->agones;
    if (agones == NULL) {
        return;
    }
    if (failure == NULL && agones->telling > agones->told) {
        agones->told = agones->telling;
        server_log(agones->server, "agones", "Agones accepted /%s", call->route);
    } else if (failure != NULL && !agones->complained) {
        server_log(agones->server, "error", "Agones did not accept /%s (%s); trying again",
                   call->route, failure);
    }
    agones->complained = failure != NULL;
    agones->call = NULL;
    call->agones = NULL;
    uv_close((uv_handle_t *)&call->tcp, on_closed);
}

void agones_close(Agones *agones)
{
    if (agones != NULL && agones->call != NULL) {
        agones->call->agones = NULL;
        uv_close((uv_handle_t *)&agones->call->tcp, on_closed);
    }
    free(agones);
}

static void give_room(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    Call *call = (Call *)handle;
    *buffer = uv_buf_init(call->reply + call->reply_size,
                          (unsigned)(sizeof call->reply - 1 - call->reply_size));
}

/* Takes the GameServer object. A matchmaker may have allocated this server, unknown to it. */
static void note_allocation(Agones *agones, const char *body)
{
    json_t *object = json_loads(body, 0, NULL);
    const char *state =
        json_string_value(json_object_get(json_object_get(object, "status"), "state"));
    if (state != NULL && strcmp(state, "Allocated") == 0) {
        agones->told = AGONES_ALLOCATED;
        server_log(agones->server, "agones", "Agones has allocated this server");
    }
    json_decref(object);
}

static void take_reply(Call *call)
{
    const char *body = strstr(call->reply, "\r\n\r\n");
    call->reply[strcspn(call->reply, "\r\n")] = '\0';
    const char *code = strchr(call->reply, ' ');
    const bool accepted = code != NULL && code[1] == '2';
    if (accepted && body != NULL && call->route == ENQUIRY_ROUTE) {
        note_allocation(call->agones, body + 4);
    }
    end_call(call, accepted ? NULL : call->reply);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer)
{
    (void)buffer;
    Call *call = (Call *)stream;
    if (count >= 0) {
        call->reply_size += (size_t)count;
    } else if (call->reply_size > 0) {
        take_reply(call);
    } else {
        end_call(call, uv_strerror((int)count));
    }
}

/* In HTTP/1.0 a reply comes whole, and not in chunks, and the connection's end is its end. */
static void on_connected(uv_connect_t *request, int status)
{
    Call *call = (Call *)request->handle;
    char text[256];
    const int length =
        snprintf(text, sizeof text,
                 call->route == ENQUIRY_ROUTE
                     ? "GET /%s HTTP/1.0\r\nHost: localhost\r\n\r\n"
                     : "POST /%s HTTP/1.0\r\nHost: localhost\r\n"
                       "Content-Type: application/json\r\nContent-Length: 2\r\n\r\n{}",
                 call->route);
    const uv_buf_t buffer = uv_buf_init(text, (unsigned)length);
    status = status == 0 ? uv_try_write(request->handle, &buffer, 1) : status;
    status = status >= 0 ? uv_read_start(request->handle, give_room, on_read) : status;
    if (status < 0) {
        end_call(call, uv_strerror(status));
    }
}

static void start_call(Agones *agones, const char *route, double now_s)
{
    Call *call = memory_allocate(1, sizeof *call);
    call->agones = agones;
    call->route = route;
    agones->call = call;
    agones->called_s = now_s;
    struct sockaddr_in address;
    uv_ip4_addr("127.0.0.1", agones->port, &address);
    uv_tcp_init(uv_default_loop(), &call->tcp);
    const int status =
        uv_tcp_connect(&call->connect, &call->tcp, (const struct sockaddr *)&address, on_connected);
    if (status != 0) {
        end_call(call, uv_strerror(status));
    }
}

void agones_update(Agones *agones, AgonesState state, double now_s)
{
    if (agones->call != NULL && now_s - agones->called_s > CALL_LIMIT_S) {
        end_call(agones->call, "no answer");
    }
    if (agones->call != NULL || now_s - agones->called_s < RETRY_INTERVAL_S) {
        return;
    }
    if (now_s - agones->pinged_s >= HEALTH_INTERVAL_S) {
        agones->pinged_s = now_s;
        agones->telling = agones->told;
        start_call(agones, "health", now_s);
    } else if (agones->told < (int)state) {
        agones->telling = state == AGONES_SHUTDOWN ? AGONES_SHUTDOWN : agones->told + 1;
        start_call(agones, STATE_ROUTES[agones->telling], now_s);
    } else if (agones->told == AGONES_READY && now_s - agones->enquired_s >= ENQUIRY_INTERVAL_S) {
        agones->enquired_s = now_s;
        agones->telling = agones->told;
        start_call(agones, ENQUIRY_ROUTE, now_s);
    }
}

bool agones_has_allocated(const Agones *agones)
{
    return agones->told == AGONES_ALLOCATED;
}
