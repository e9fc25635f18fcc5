/* The linear programme behind each push: choose x, with every element from 0 to 1, to maximise
 * gain . x while row . x = 0 for each row. */
#pragma once

#include "shared/ship/design.h"

enum {
    SIMPLEX_MAX_ROWS = 5,
    SIMPLEX_MAX_COLUMNS = DESIGN_MAX_PARTS,
};

/* The tolerances assume entries of about 1. */
typedef struct {
    int row_count;
    int column_count;
    double rows[SIMPLEX_MAX_ROWS][SIMPLEX_MAX_COLUMNS];
    double gain[SIMPLEX_MAX_COLUMNS];
} Programme;

/* Overwrites the programme, which serves as the tableau. */
void simplex_maximise(Programme *programme, double *x);
