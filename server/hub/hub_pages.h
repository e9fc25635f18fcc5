/* What a hub's --http serves. Outside scripts rely on these names: add, but never rename. */
#pragma once

#include "server/hosting/http.h"

/* /metrics and /servers, from a Hub. */
extern const Site HUB_SITE;
