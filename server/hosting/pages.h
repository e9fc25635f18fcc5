/* What --http serves. Outside scripts rely on these names: add, but never rename. */
#pragma once

#include "server/hosting/http.h"
#include "server/status/vitals.h"

/* /metrics and /status, from Vitals. */
extern const Site SERVER_SITE;
