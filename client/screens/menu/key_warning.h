/* Says that a server no longer has the key that it had, and asks whether to join it anyway. */
#pragma once

#include "client/screens/common/shell.h"
#include "protocol/noise/server_key.h"

/* Zeroed is closed. */
typedef struct {
    bool open;
    Fingerprint known;
    Fingerprint shown; /* zeroed if it no longer encrypts */
    int selected;
} KeyWarning;

/* With ROUTE_JOIN the change has been accepted. The error is set if that could not be saved. */
Route key_warning_frame(KeyWarning *warning, Shell *shell, const char *address, Error *error);
