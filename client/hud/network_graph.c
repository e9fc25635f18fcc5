#include "client/hud/network_graph.h"

#define BAR_WIDTH 2.0
#define LABEL_HEIGHT 18.0
#define PLOT_HEIGHT 28.0
#define PADDING 13.0

static const struct {
    const char *name, *unit;
    int decimals;
    double least_scale; /* the plot's height until a sample is larger */
    double worrying;
} TRACES[TRACE_COUNT] = {
    [TRACE_ROUND_TRIP] = {"ROUND TRIP", "ms", 0, 100, 200},
    [TRACE_LOSS] = {"LOSS", "%", 1, 10, 5},
    [TRACE_DOWN] = {"DOWN", "kbit/s", 0, 128, INFINITY},
    [TRACE_UP] = {"UP", "kbit/s", 0, 128, INFINITY},
    [TRACE_CORRECTION] = {"CORRECTION", "m", 2, 0.5, 0.5},
};

void network_graph_record(NetworkGraph *graph, const NetStatistics *statistics, double now_s)
{
    const double values[TRACE_COUNT] = {
        [TRACE_ROUND_TRIP] = statistics->round_trip_s * 1e3,
        [TRACE_LOSS] = statistics->loss * 100,
        [TRACE_DOWN] = statistics->bits_down_per_second / 1e3,
        [TRACE_UP] = statistics->bits_up_per_second / 1e3,
        [TRACE_CORRECTION] = statistics->correction,
    };
    const uint64_t interval = (uint64_t)(now_s * GRAPH_SAMPLES_PER_SECOND);
    for (int trace = 0; trace < TRACE_COUNT; trace++) {
        double *samples = graph->samples[trace];
        for (uint64_t age = 0; age < interval - graph->interval && age < GRAPH_SAMPLES; age++) {
            samples[(interval - age) % GRAPH_SAMPLES] = values[trace];
        }
        double *newest = &samples[interval % GRAPH_SAMPLES];
        *newest = scalar_max(*newest, values[trace]);
    }
    graph->interval = interval;
}

double network_graph_sample(const NetworkGraph *graph, Trace trace, unsigned age)
{
    return graph->samples[trace][(graph->interval + GRAPH_SAMPLES - age) % GRAPH_SAMPLES];
}

static void draw_trace(const NetworkGraph *graph, Ui *ui, Rect rect, Trace trace)
{
    const Rect label = rect_cut_top(&rect, LABEL_HEIGHT, 0);
    ui_caption(ui, label, TRACES[trace].name);
    text_in(&ui->canvas, label, (TextStyle){13, COLOUR_TEXT, .align = ALIGN_RIGHT}, "%.*f %s",
            TRACES[trace].decimals, network_graph_sample(graph, trace, 0), TRACES[trace].unit);

    double scale = TRACES[trace].least_scale;
    for (unsigned age = 0; age < GRAPH_SAMPLES; age++) {
        scale = scalar_max(scale, network_graph_sample(graph, trace, age));
    }
    canvas_fill(&ui->canvas, rect, 0, colour_faded(COLOUR_RULE, 0.5));
    for (unsigned age = 0; age < GRAPH_SAMPLES; age++) {
        const double value = network_graph_sample(graph, trace, age);
        const double height = scalar_max(rect.height * value / scale, 1);
        const Rect bar = {rect.x + rect.width - (age + 1) * BAR_WIDTH,
                          rect.y + rect.height - height, BAR_WIDTH, height};
        canvas_fill(&ui->canvas, bar, 0,
                    value > TRACES[trace].worrying ? COLOUR_DANGER : COLOUR_ACCENT);
    }
}

void network_graph_draw(const NetworkGraph *graph, Ui *ui, Vec2 corner)
{
    const double row = LABEL_HEIGHT + PLOT_HEIGHT;
    const Rect panel = {corner.x, corner.y, GRAPH_SAMPLES * BAR_WIDTH + 2 * PADDING,
                        TRACE_COUNT * (row + GAP) - GAP + 2 * PADDING};
    ui_panel(ui, panel);
    Rect inside = rect_inset(panel, PADDING);
    for (int trace = 0; trace < TRACE_COUNT; trace++) {
        draw_trace(graph, ui, rect_cut_top(&inside, row, GAP), (Trace)trace);
    }
}
