#include "server/program/host.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <uv.h>

#include "protocol/loop/loop.h"
#include "protocol/transport/udp.h"

#define FAREWELL_S 0.3 /* it runs on this long, so that a lost farewell can be sent again */

typedef struct {
    Server *server;
    double duration_s;
    bool stopping;
    double end_s;
} Host;

static void log_line(void *context, const char *event, const char *line)
{
    (void)context;
    (void)event;
    const time_t now = time(NULL);
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    fprintf(stderr, "%s %s\n", stamp, line);
}

static void print_join_command(UdpAddress address)
{
    char text[UDP_ADDRESS_TEXT_SIZE];
    udp_address_text(address, text);
    printf("Join with: dogfight --connect %s\n", text);
}

static void print_how_to_join(UdpAddress bound)
{
    uv_interface_address_t *interfaces = NULL;
    int count = 0;
    if (bound.host != 0 || uv_interface_addresses(&interfaces, &count) != 0) {
        print_join_command(bound);
    }
    for (int i = 0; i < count; i++) {
        const struct sockaddr_in *address = &interfaces[i].address.address4;
        if (address->sin_family == AF_INET) {
            print_join_command((UdpAddress){address->sin_addr.s_addr, bound.port});
        }
    }
    uv_free_interface_addresses(interfaces, count);
    fflush(stdout);
}

static void announce(const ServerDef *def, Transport *transport)
{
    char address[UDP_ADDRESS_TEXT_SIZE];
    udp_address_text(udp_local_address(transport), address);
    char line[256];
    snprintf(line, sizeof line, "listening on %s: seed %" PRIu64 ", %u asteroids, up to %u players",
             address, def->seed, def->asteroid_count, def->max_players);
    log_line(NULL, "start", line);
    Error warning;
    if (!udp_check_buffer(transport, &warning)) {
        log_line(NULL, "start", warning.message);
    }
    print_how_to_join(udp_local_address(transport));
}

static double advance(void *context, double now_s, bool interrupted)
{
    Host *host = context;
    if (!host->stopping && (interrupted || (host->duration_s > 0 && now_s >= host->duration_s))) {
        server_stop(host->server);
        const ServerStatistics statistics = server_statistics(host->server);
        char line[128];
        snprintf(line, sizeof line, "stopped after %" PRIu64 " ticks in %.2f s, %" PRIu64 " late",
                 statistics.ticks, now_s, statistics.late_ticks);
        log_line(NULL, "start", line);
        host->stopping = true;
        host->end_s = now_s + FAREWELL_S;
    }
    return host->stopping && now_s >= host->end_s ? LOOP_DONE : server_advance(host->server, now_s);
}

bool host_match(const HostSettings *settings, Error *error)
{
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN); /* a closed log must not end the match */
#endif
    ServerDef def = settings->server;
    def.log = log_line;
    Transport *transport =
        udp_listen(settings->bind, (uint16_t)settings->port, server_peer_capacity(&def), error);
    if (transport == NULL) {
        return false;
    }
    Host host = {.server = server_create(&def, transport), .duration_s = settings->duration_s};
    announce(&def, transport);
    loop_run(advance, &host);
    server_destroy(host.server);
    transport_destroy(transport);
    return true;
}
