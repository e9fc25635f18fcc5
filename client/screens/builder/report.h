/* The sections of the builder's report. Each draws in the top of an area, and takes that out. */
#pragma once

#include "client/screens/builder/builder_screen.h"

#define REPORT_ROW 18.0
#define REPORT_SECTION_GAP 6.0

typedef enum {
    LESS_IS_BETTER = -1,
    NEITHER_IS_BETTER,
    MORE_IS_BETTER,
} Merit;

/* A number as the report writes it. */
typedef struct {
    double value; /* NAN if the ship has no such figure */
    int decimals;
    Merit merit;
    bool poor; /* it is written in amber */
    char unit[24];
} Reading;

/* The appraisal that the present one is compared with: itself, if there is no other. */
const Appraisal *report_baseline(const BuilderScreen *builder);

/* At the right of a row, after how it has changed. Returns the width that both took. */
double report_draw_reading(Canvas *canvas, Rect row, const Reading *reading, double before);

void report_draw_heading(Ui *ui, Rect *area, const char *caption, const char *unit);

/* Explains a row beside the panel while it is pointed at. */
void report_explain(Ui *ui, Rect row, const char *meaning);

void report_draw_figures(const BuilderScreen *builder, Ui *ui, Rect *area);
void report_draw_weapons(BuilderScreen *builder, Ui *ui, Rect *area);
void report_draw_pushes(BuilderScreen *builder, Ui *ui, Rect *area);
void report_draw_warnings(BuilderScreen *builder, Ui *ui, Rect area);
