/* The linear programme behind each push and each best fit: choose x, with every element from 0 to
 * 1, to maximise gain . x while row . x = 0 for each row. */
#pragma once

#include "shared/ship/banks.h"

enum {
    SIMPLEX_MAX_ROWS = 6,
    SIMPLEX_MAX_COLUMNS = MAX_BANKS + 2 * SIMPLEX_MAX_ROWS, /* the banks, and room for goals */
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
