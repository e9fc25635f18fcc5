#include "protocol/hub/directory.h"

#include <math.h>

#include "protocol/hub/hub_line.h"

/* Seconds. */
#define RETRY_S 0.5
#define PATIENCE_S 3.0
#define BETWEEN_PASSES_S 5.0
#define BETWEEN_PINGS_S 0.01 /* so that a long list does not fill a home router's table at once */
#define PING_AGAIN_S 2.0

enum {
    PINGS_EACH = 2,
    MOST_READ_AT_ONCE = 256,
};

struct Directory {
    HubLines lines;
    HubLine *line; /* the first to bring a page; until then it asks on both */
    HubMatches matches;
    uint32_t pass, cursor;
    double waiting_from_s; /* for the next page */
    double next_ping_s;
};

Directory *directory_create(Socket *socket, const AddressList *hub)
{
    Directory *directory = memory_allocate(1, sizeof *directory);
    directory->lines = hub_lines_create(socket);
    directory->waiting_from_s = socket_now(socket);
    hub_lines_aim(&directory->lines, hub);
    return directory;
}

void directory_destroy(Directory *directory)
{
    directory->lines.socket->destroy(directory->lines.socket);
    free(directory->matches.items);
    free(directory);
}

static HubMatch *find_or_add(HubMatches *matches, ServerId server)
{
    for (uint32_t i = 0; i < matches->count; i++) {
        const ServerId *known = &matches->items[i].entry.server;
        if (known->port == server.port &&
            fingerprint_equal(known->fingerprint, server.fingerprint)) {
            return &matches->items[i];
        }
    }
    if (matches->count == DIRECTORY_MAX_MATCHES) {
        return NULL;
    }
    LIST_APPEND(*matches, (HubMatch){.pinged_s = -INFINITY});
    return &matches->items[matches->count - 1];
}

static void end_pass(Directory *directory)
{
    HubMatches *matches = &directory->matches;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < matches->count; i++) {
        if (matches->items[i].pass == directory->pass) {
            matches->items[kept++] = matches->items[i];
        }
    }
    matches->count = kept;
    directory->pass++;
}

static void hear_page(Directory *directory, HubLine *line, const HubMessage *message)
{
    for (uint32_t i = 0; i < message->page.count; i++) {
        const PageEntry *entry = &message->page.entries[i];
        HubMatch *match = find_or_add(&directory->matches, entry->server);
        if (match != NULL) {
            match->entry = *entry;
            match->entry.address = hub_line_locate(line, entry->address);
            match->pass = directory->pass;
            match->round_trip_s = match->measured
                                      ? match->round_trip_s
                                      : line->round_trip_s + entry->round_trip_ms / 1000.0;
        }
    }
    directory->line = line;
    directory->cursor = message->page.next;
    directory->waiting_from_s = line->due_s =
        line->heard_s + (directory->cursor == 0 ? BETWEEN_PASSES_S : 0);
    if (directory->cursor == 0) {
        end_pass(directory);
    }
}

static void hear_pong(Directory *directory, const Datagram *datagram)
{
    ServerInfo info;
    char challenge[QUERY_CHALLENGE_SIZE];
    if (!query_read_info(datagram->bytes, &info, challenge)) {
        return;
    }
    for (uint32_t i = 0; i < directory->matches.count; i++) {
        HubMatch *match = &directory->matches.items[i];
        if (match->entry.info.instance == info.instance && !match->measured && match->pings > 0 &&
            address_equal(match->entry.address, datagram->path.remote)) {
            match->round_trip_s = socket_now(directory->lines.socket) - match->pinged_s;
            match->measured = true;
        }
    }
}

static void hear(Directory *directory, const Datagram *datagram)
{
    HubMessage message;
    if (!hub_message_read(datagram->bytes, &message)) {
        hear_pong(directory, datagram);
        return;
    }
    HubLine *line = hub_lines_hear(&directory->lines, &datagram->path, &message);
    if (line != NULL && message.kind == HUB_PAGE && message.page.from == directory->cursor) {
        hear_page(directory, line, &message);
    }
}

static void ask_when_due(Directory *directory)
{
    Socket *socket = directory->lines.socket;
    for (int i = 0; i < HUB_LINE_COUNT; i++) {
        HubLine *line = &directory->lines.items[i];
        if ((directory->line == NULL || directory->line == line) &&
            hub_line_is_due(&directory->lines, line)) {
            HubMessage request = {HUB_LIST, .page.from = directory->cursor};
            const HubPacket packet = hub_line_ask(&directory->lines, line, &request, RETRY_S);
            socket->send(socket, &line->path, hub_packet_bytes(&packet));
        }
    }
}

void directory_ping(Directory *directory)
{
    Socket *socket = directory->lines.socket;
    const double now_s = socket_now(socket);
    for (uint32_t i = 0; i < directory->matches.count && now_s >= directory->next_ping_s; i++) {
        HubMatch *match = &directory->matches.items[i];
        if (!match->measured && match->pings < PINGS_EACH &&
            now_s - match->pinged_s >= PING_AGAIN_S) {
            const QueryPacket ping = query_write(&(Query){0});
            socket->send(socket, &(NetPath){.remote = match->entry.address},
                         (Bytes){ping.bytes, ping.size});
            match->pings++;
            match->pinged_s = now_s;
            directory->next_ping_s = now_s + BETWEEN_PINGS_S;
        }
    }
}

const HubMatches *directory_poll(Directory *directory)
{
    Socket *socket = directory->lines.socket;
    Datagram datagram;
    for (int i = 0; i < MOST_READ_AT_ONCE && socket->receive(socket, &datagram); i++) {
        hear(directory, &datagram);
    }
    ask_when_due(directory);
    return &directory->matches;
}

DirectoryState directory_state(const Directory *directory)
{
    if (socket_now(directory->lines.socket) - directory->waiting_from_s > PATIENCE_S) {
        return DIRECTORY_UNANSWERED;
    }
    return directory->pass > 0 ? DIRECTORY_LISTED : DIRECTORY_ASKING;
}
