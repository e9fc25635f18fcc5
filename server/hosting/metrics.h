/* Prometheus's text format. */
#pragma once

#include <stdio.h>

/* The lines that come before a metric's values. */
void metric_family(FILE *out, const char *name, const char *type, const char *help);

/* With one value. It is a counter if its name has _total, and else a gauge. */
void metric(FILE *out, const char *name, double value, const char *help);

/* The version, memory and processor time. */
void metrics_of_process(FILE *out);
