#include <math.h>
#include <stdio.h>

#include "tests/bench/speed.h"

enum {
    POINTS = 4,
    PANEL_WIDTH = 380,
    PLOT_WIDTH = 270,
    PLOT_HEIGHT = 200,
    LEFT = 70,
    TOP = 40,
};

typedef struct {
    const char *title;
    uint32_t counts[POINTS]; /* evenly spaced on a logarithmic axis */
    double ms[POINTS];
} Series;

/* Logarithmic, from 0.01 to 100 ms. */
static double height_of(double ms)
{
    return TOP + PLOT_HEIGHT * (2 - log10(ms)) / 4;
}

static void draw(FILE *svg, const Series *series, int left)
{
    fprintf(svg, "<text x='%d' y='20' font-weight='bold'>%s</text>\n", left, series->title);
    for (int power = -2; power <= 2; power++) {
        const double y = height_of(pow(10, power));
        fprintf(svg,
                "<path d='M%d %.0fh%d' stroke='#ddd'/><text x='%d' y='%.0f' text-anchor='end'>%g "
                "ms</text>\n",
                left, y, PLOT_WIDTH, left - 8, y + 4, pow(10, power));
    }
    fprintf(svg,
            "<path d='M%d %.0fh%d' stroke='#c33' stroke-dasharray='4'/><text x='%d' y='%.0f' "
            "fill='#c33'>a whole tick</text>\n",
            left, height_of(1000.0 / 60), PLOT_WIDTH, left + 4, height_of(1000.0 / 60) - 4);
    for (int i = 0; i < POINTS; i++) {
        const int x = left + i * PLOT_WIDTH / (POINTS - 1);
        fprintf(svg,
                "<circle cx='%d' cy='%.0f' r='4' fill='#26b'/><text x='%d' y='%d' "
                "text-anchor='middle'>%u</text>\n",
                x, height_of(series->ms[i]), x, TOP + PLOT_HEIGHT + 22, series->counts[i]);
        if (i > 0) {
            fprintf(svg, "<path d='M%d %.0fL%d %.0f' stroke='#26b' stroke-width='2'/>\n",
                    x - PLOT_WIDTH / (POINTS - 1), height_of(series->ms[i - 1]), x,
                    height_of(series->ms[i]));
        }
    }
}

void print_scaling(const char *chart_path)
{
    Series series[] = {{"The step against spheres (Field)", {1000, 10000, 100000, 1000000}, {0}},
                       {"The step against ships (10,000 asteroids)", {16, 64, 256, 1024}, {0}}};
    puts("\n| Spheres | Step, ms | Ships | Step, ms |\n|---|---|---|---|");
    for (int i = 0; i < POINTS; i++) {
        series[0].ms[i] = 1e3 * field_step_s(series[0].counts[i]);
        series[1].ms[i] = 1e3 * battle_step_s(series[1].counts[i], 10000, 600).mean;
        printf("| %u | %.3f | %u | %.2f |\n", series[0].counts[i], series[0].ms[i],
               series[1].counts[i], series[1].ms[i]);
    }
    FILE *svg = fopen(chart_path, "w");
    if (svg == NULL) {
        perror(chart_path);
        return;
    }
    fprintf(
        svg,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='280' font-family='sans-serif' "
        "font-size='13'>\n<rect width='100%%' height='100%%' fill='white'/>\n",
        2 * PANEL_WIDTH + 10);
    draw(svg, &series[0], LEFT);
    draw(svg, &series[1], LEFT + PANEL_WIDTH);
    fputs("</svg>\n", svg);
    fclose(svg);
}
