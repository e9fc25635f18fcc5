/* A client's transport. It tries all its paths to the server at once, and keeps the first whose
 * handshake finishes. Nothing is sent until it dials. */
#pragma once

#include "protocol/noise/server_key.h"
#include "protocol/transport/transport.h"

enum {
    MAX_PATHS = 16
};

typedef enum {
    ENCRYPTION_REQUIRED,
    ENCRYPTION_OPTIONAL, /* it talks in the clear to a server that cannot encrypt, and has no key */
    ENCRYPTION_NEVER,    /* as a client of version 0.1 */
} EncryptionPolicy;

typedef struct {
    AddressList addresses;
    EncryptionPolicy encryption;
    Fingerprint expected; /* if none, the first key that it meets, which it then insists on */
} DialDef;

typedef enum {
    DIAL_UNANSWERED,
    DIAL_ENCRYPTED,
    DIAL_PLAIN,

    /* With a PEER_DISTRUSTED event. */
    DIAL_WRONG_KEY,
    DIAL_CANNOT_ENCRYPT,
} DialOutcome;

/* Of the last dial that anyone answered. */
typedef struct {
    DialOutcome outcome;
    NetPath path;
    Fingerprint fingerprint; /* of the key that was shown, if any */
} DialStatus;

/* Or NULL. It takes over the socket, even if it fails. */
Transport *dialler_create(Socket *socket, const DialDef *def, Error *error);

/* It is tried at once if a dial is under way, and in every later one. It may be called from the
 * socket's `receive`. Past MAX_PATHS, it takes the place of the last. */
void dialler_add_path(Transport *transport, const NetPath *path);

DialStatus dialler_status(const Transport *transport);

/* From a dial until it connects, distrusts the server, or is hung up. */
bool dialler_is_dialling(const Transport *transport);
