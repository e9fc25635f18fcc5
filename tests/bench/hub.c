/* A real hub, in a process of its own, under 1,000 servers and 256 relayed players on loopback.
 *
 * The players send as those of a match of 16 do, and each datagram carries the time at which it was
 * sent. The delay is all the way from one socket to the other, so the hub adds less than that. */
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "protocol/datagram/udp_socket.h"
#include "protocol/hub/hub_line.h"
#include "protocol/hub/registrar.h"
#include "server/hub/hub_command.h"
#include "shared/platform/loop/clock.h"
#include "shared/platform/loop/descriptors.h"
#include "tests/net/samples.h"
#include "tests/net/table.h"

#define SETTLING_S 3.0
#define MEASURED_S 20.0

enum {
    SERVER_COUNT = 1000,
    PLAYER_COUNT = 256,
    MATCH_SIZE = 16,
    MATCH_COUNT = PLAYER_COUNT / MATCH_SIZE,
    INPUT_SIZE = 70, /* bytes */
    SNAPSHOT_SIZE = 330,
};

typedef struct {
    uv_poll_t poll;
    Registrar *registrar;
    RegistrarStatus status;
    double snapshot_s; /* when the next is due */
} Host;

typedef struct {
    uv_poll_t poll;
    HubLines lines;
    Host *host;
    uint64_t ticket;
    double input_s;
} Player;

static Host hosts[SERVER_COUNT];
static Player players[PLAYER_COUNT];
static double measure_from_s, measure_until_s;
static uint32_t sent;
static Samples delays;

static pid_t start_hub(AddressList *address)
{
    int ends[2];
    const pid_t id = pipe(ends) == 0 ? fork() : -1;
    if (id == 0) {
        char *flags[] = {"hub",    "--bind",      "127.0.0.1",  "--port", "0",
                         "--http", "127.0.0.1:0", "--duration", "2m"};
        dup2(ends[1], STDOUT_FILENO);
        _exit(freopen("/dev/null", "w", stderr) != NULL ? hub_main(COUNT_OF(flags), flags) : 1);
    }
    close(ends[1]);
    char line[128];
    if (id < 0 || fgets(line, sizeof line, fdopen(ends[0], "r")) == NULL ||
        !hub_resolve(strrchr(line, ' '), address, &(Error){""})) {
        abort();
    }
    return id;
}

/* Each has an address of its own, in 127.1.0.0/16. */
static Socket *open_socket(uv_poll_t *poll, uv_poll_cb on_arrival)
{
    static uint32_t count;
    Socket *socket = udp_socket_open(address_ipv4(0x7F010000 + ++count, 0), &(Error){""});
    if (socket == NULL) {
        abort();
    }
    uv_poll_init_socket(uv_default_loop(), poll, (uv_os_sock_t)udp_socket_descriptor(socket));
    uv_poll_start(poll, UV_READABLE, on_arrival);
    return socket;
}

static bool is_measured(double time_s)
{
    return time_s >= measure_from_s && time_s < measure_until_s;
}

static Bytes stamped(size_t size)
{
    static uint8_t bytes[SNAPSHOT_SIZE] = {DATAGRAM_MARK, DATAGRAM_SEALED};
    const double now_s = clock_s();
    memcpy(bytes + 2, &now_s, sizeof now_s);
    sent += is_measured(now_s);
    return (Bytes){bytes, size};
}

static void note_arrival(Bytes payload)
{
    double sent_s = 0;
    memcpy(&sent_s, payload.data + 2, sizeof sent_s);
    if (is_measured(sent_s)) {
        LIST_APPEND(delays, 1000 * (clock_s() - sent_s));
    }
}

static void on_host_arrival(uv_poll_t *poll, int status, int events)
{
    (void)status, (void)events;
    Socket *socket = registrar_socket(((Host *)poll)->registrar);
    for (Datagram datagram; socket->receive(socket, &datagram);) {
        if (datagram.bytes.size > 0) {
            note_arrival(datagram.bytes);
        }
    }
}

static void on_player_arrival(uv_poll_t *poll, int status, int events)
{
    (void)status, (void)events;
    Player *player = (Player *)poll;
    Socket *socket = player->lines.socket;
    for (Datagram datagram; socket->receive(socket, &datagram);) {
        Bytes payload;
        HubMessage message;
        if (relayed_read(datagram.bytes, &(uint64_t){0}, &payload)) {
            note_arrival(payload);
        } else if (hub_message_read(datagram.bytes, &message) &&
                   hub_lines_hear(&player->lines, &datagram.path, &message) != NULL &&
                   message.kind == HUB_ANSWER) {
            player->ticket = message.answer.ticket;
        }
    }
}

static void play(Player *player, double now_s)
{
    Socket *socket = player->lines.socket;
    HubLine *line = &player->lines.items[0];
    if (now_s < player->input_s) {
        return;
    }
    player->input_s += 1.0 / 60;
    if (player->host->status.state == REGISTRAR_REGISTERED &&
        hub_line_is_due(&player->lines, line)) {
        HubMessage call = {HUB_CALL, .call = {player->host->status.invite.server, true}};
        const HubPacket packet = hub_line_ask(&player->lines, line, &call, 2);
        socket->send(socket, &line->path, hub_packet_bytes(&packet));
    }
    if (player->ticket != 0) {
        relayed_send(socket, line, player->ticket, stamped(INPUT_SIZE));
    }
}

static void send_snapshots(int match, double now_s)
{
    Host *host = &hosts[match];
    Socket *socket = registrar_socket(host->registrar);
    if (now_s < host->snapshot_s) {
        return;
    }
    host->snapshot_s += 1.0 / 30;
    for (int i = match; i < PLAYER_COUNT; i += MATCH_COUNT) {
        socket->send(socket, &(NetPath){players[i].lines.socket->address, .circuit = RELAY_CIRCUIT},
                     stamped(SNAPSHOT_SIZE));
    }
}

/* Every millisecond. */
static void on_timer(uv_timer_t *timer)
{
    static const Advert ADVERT = {
        {"Friday night", .mode = "deathmatch"}, true, .hub_place = "hub.example.org"};
    static uint32_t turn;
    const double now_s = clock_s();
    for (int i = 0; i < 2; i++) {
        Host *host = &hosts[turn++ % SERVER_COUNT];
        host->status = registrar_update(host->registrar, &ADVERT);
    }
    for (int i = 0; i < PLAYER_COUNT; i++) {
        play(&players[i], now_s);
    }
    for (int match = 0; match < MATCH_COUNT; match++) {
        send_snapshots(match, now_s);
    }
    if (now_s > measure_until_s + 0.5) {
        uv_stop(timer->loop);
    }
}

static void make_crowd(const AddressList *hub)
{
    for (int i = 0; i < SERVER_COUNT; i++) {
        const KeyPair key = server_key_generate();
        hosts[i].registrar = registrar_create(open_socket(&hosts[i].poll, on_host_arrival), &key);
        registrar_aim(hosts[i].registrar, hub);
    }
    const double now_s = clock_s();
    for (int i = 0; i < PLAYER_COUNT; i++) {
        players[i].lines = hub_lines_create(open_socket(&players[i].poll, on_player_arrival));
        hub_lines_aim(&players[i].lines, hub);
        players[i].host = &hosts[i % MATCH_COUNT];
        players[i].host->snapshot_s = now_s + (i % MATCH_COUNT) / (30.0 * MATCH_COUNT);
        players[i].input_s = now_s + i / (60.0 * PLAYER_COUNT);
    }
    measure_from_s = now_s + SETTLING_S;
    measure_until_s = measure_from_s + MEASURED_S;
}

static void report(const struct rusage *hub)
{
    uint32_t registered = 0;
    uint32_t relayed = 0;
    for (int i = 0; i < SERVER_COUNT; i++) {
        registered += hosts[i].status.state == REGISTRAR_REGISTERED;
        relayed += i < PLAYER_COUNT && players[i].ticket != 0;
    }
    const Spread delay = samples_finish(&delays);
    const double megabytes = (double)hub->ru_maxrss * 1024 / 1e6;
    const double cpu_s = (double)(hub->ru_utime.tv_sec + hub->ru_stime.tv_sec) +
                         (double)(hub->ru_utime.tv_usec + hub->ru_stime.tv_usec) / 1e6;
    table_begin("A hub on one core");
    table_row("Servers registered", "1,000", registered == SERVER_COUNT, "%u", registered);
    table_row("Players relayed", "256", relayed == PLAYER_COUNT, "%u", relayed);
    table_row("Datagrams lost", "none", delay.count == sent, "%u of %u", sent - delay.count, sent);
    table_row("Most memory", "under 64 MB", megabytes < 64, "%.1f MB", megabytes);
    table_row("Delay through it: median, 99th percentile", "under 1 ms", delay.p99 < 1,
              "%.2f, %.2f ms", delay.median, delay.p99);
    table_row("Processor time", "under one core", cpu_s < MEASURED_S, "%.0f%% of one",
              100 * cpu_s / (SETTLING_S + MEASURED_S));
}

int main(void)
{
    AddressList address;
    const pid_t hub = start_hub(&address);
    Error error;
    if (!descriptors_reserve(SERVER_COUNT + PLAYER_COUNT, &error)) {
        fprintf(stderr, "%s\n", error.message);
        kill(hub, SIGTERM);
        return EXIT_FAILURE;
    }
    make_crowd(&address);
    static uv_timer_t timer;
    uv_timer_init(uv_default_loop(), &timer);
    uv_timer_start(&timer, on_timer, 1, 1);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);

    struct rusage usage;
    kill(hub, SIGTERM);
    waitpid(hub, NULL, 0);
    getrusage(RUSAGE_CHILDREN, &usage);
    report(&usage);
    return table_exit_status();
}
