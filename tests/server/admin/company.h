/* Guests of an office who come from different addresses, all on the simulated network. */
#pragma once

#include "tests/server/admin/office.h"
#include "tests/support/suite.h"

/* The guest's next connection comes from 192.0.2.HOME. */
static inline void guest_move(Guest *guest, uint8_t home)
{
    static uint16_t port = 40000;
    guest->line.socket->socket.address = address_ipv4(0xC0000200U + home, port++);
}

static inline Guest *office_admit(Office *office, ClientDef def, uint8_t home)
{
    Guest *guest = rig_add_client(office->rig, def, GOOD_LINK);
    guest_move(guest, home);
    rig_run(office->rig, 0.5);
    ck_assert_int_eq(client_status(guest->client)->state, CLIENT_PLAYING);
    return guest;
}

static inline void office_leave(Office *office, Guest *guest)
{
    client_leave(guest->client);
    rig_run(office->rig, 0.3);
}

/* With the same key. */
static inline ClientState office_return_from(Office *office, Guest *guest, uint8_t home)
{
    guest_crash(guest);
    guest_start(guest);
    guest_move(guest, home);
    rig_run(office->rig, 1);
    return client_status(guest->client)->state;
}

/* The two may share an office's reply, so each is looked at before the next is asked for. */
#define assert_says(reply, part)         \
    do {                                 \
        const char *reply_ = (reply);    \
        assert_contains(reply_, (part)); \
    } while (0)
