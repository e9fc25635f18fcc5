/* A server's side of a hub: a socket that wraps the game's own. It keeps the server registered,
 * which also keeps its router open to the hub; it punches towards each caller; and it turns the
 * relay's circuits into paths like any other, each with its caller's own address. */
#pragma once

#include "protocol/hub/hub_message.h"

typedef struct Registrar Registrar;

typedef enum {
    REGISTRAR_ASKING, /* in the first few seconds */
    REGISTRAR_UNANSWERED,
    REGISTRAR_REFUSED,
    REGISTRAR_REGISTERED,
} RegistrarState;

typedef struct {
    RegistrarState state;
    HubVerdict refusal;
    Invite invite; /* from the first time that it is registered; until then its place is empty */
} RegistrarStatus;

/* It takes over the socket, and is destroyed as its own socket is; it then tells the hub so. */
Registrar *registrar_create(Socket *inner, const KeyPair *key);
Socket *registrar_socket(Registrar *registrar);

/* Nothing is sent until it has the hub's addresses. They may change. */
void registrar_aim(Registrar *registrar, const AddressList *hub);

/* Call it a few times a second. Of the advert it fills in the round trip itself. */
RegistrarStatus registrar_update(Registrar *registrar, const Advert *advert);
