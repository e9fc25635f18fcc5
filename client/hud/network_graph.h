/* The last few seconds of the link: round trip, loss, bandwidth and corrections. */
#pragma once

#include "client/core/client.h"
#include "client/ui/widgets.h"

typedef enum {
    TRACE_ROUND_TRIP,
    TRACE_LOSS,
    TRACE_DOWN,
    TRACE_UP,
    TRACE_CORRECTION,
    TRACE_COUNT
} Trace;

enum {
    GRAPH_SAMPLES = 100,
    GRAPH_SAMPLES_PER_SECOND = 10,
};

/* Zeroed is empty. A sample is the peak over its interval, so that no spike is missed. */
typedef struct {
    double samples[TRACE_COUNT][GRAPH_SAMPLES]; /* a ring, in the units shown */
    uint64_t interval;                          /* the newest sample's */
} NetworkGraph;

/* Call every frame, shown or not. */
void network_graph_record(NetworkGraph *graph, const NetStatistics *statistics, double now_s);

/* Age 0 is the newest. */
double network_graph_sample(const NetworkGraph *graph, Trace trace, unsigned age);

void network_graph_draw(const NetworkGraph *graph, Ui *ui, Vec2 corner);
