/* What --http serves. Outside scripts rely on these names: add, but never rename. */
#pragma once

#include <stdio.h>

#include "server/status/vitals.h"

/* In Prometheus's text format. No label holds a player's text. */
void page_metrics(const Vitals *vitals, FILE *out);

/* As JSON, without addresses or keys. */
void page_status(const Vitals *vitals, FILE *out);
