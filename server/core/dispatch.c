#include "server/core/dispatch.h"

#include "server/core/requests.h"

void dispatch_arrivals(Connections *connections, PlayerRoster *roster, Admission *admission)
{
    ConnectionEvent event;
    while (connections_poll(connections, &event)) {
        Connection *connection = &connections->items[event.peer];
        Player *player = roster->by_peer[event.peer];
        switch (event.type) {
        case CONNECTION_OPENED:
        case CONNECTION_LOST:
            roster_note_hang_up(roster, event.peer, REASON_TIMED_OUT, "the connection was lost");
            if (connection->open) {
                admission_challenge(admission, connection);
            }
            break;
        case CONNECTION_MESSAGE:
            if (player != NULL) {
                requests_hear(roster, player, &event.message);
            } else if (event.message.type == MESSAGE_HELLO && connection->claim == NULL) {
                admission_hear_hello(admission, connection, &event.message.hello);
            }
            break;
        case CONNECTION_INPUTS:
            requests_hear_inputs(roster, player, event.message.packet.tick, &event.inputs);
            break;
        case CONNECTION_MALFORMED:
            error_prefix(&event.error, "malformed message");
            roster_disconnect(roster, connection, REASON_MALFORMED, event.error.message);
            break;
        case CONNECTION_LEFT:
            roster_note_hang_up(roster, event.peer, REASON_LEFT, "");
            break;
        }
    }
}

void dispatch_timers(Connections *connections, PlayerRoster *roster, Admission *admission)
{
    admission_watch_for_floods(admission);
    for (PeerId peer = 0; peer < connections->capacity; peer++) {
        Connection *connection = &connections->items[peer];
        if (connection->claim != NULL) {
            admission_review_claim(admission, connection);
        } else if (connection->open) {
            Error why;
            const Reason reason = connections_check(connections, connection, &why);
            if (reason != REASON_NONE) {
                roster_disconnect(roster, connection, reason, why.message);
            }
        }
    }
}
