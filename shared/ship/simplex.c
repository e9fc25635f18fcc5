/* The simplex method with bounded variables. x = 0 is feasible, so there is no first phase, and
 * every later point is feasible too, so the cap on steps could only cost strength. */
#include "shared/ship/simplex.h"

#include <assert.h>
#include <string.h>

static_assert(SIMPLEX_MAX_COLUMNS % 2 == 0, "columns are taken in twos");

/* At x = 0 every row is degenerate, which can make the method cycle. Letting each row miss zero by
 * a different, negligible amount breaks the ties. */
#define ROW_SLACK 1e-11

#define LEAST_PIVOT 1e-9
#define LEAST_GAIN 1e-9

enum {
    STEPS_PER_COLUMN = 8,
    NONE = -1,
};

/* The variable that a row solves for: its slack at first, a column after the row's first pivot. */
typedef struct {
    int column;
    double value, low, high;
} Basic;

/* Two columns are worked on at once, which every 64-bit processor can. Each rounds as it would
 * alone. */
typedef double Twin __attribute__((vector_size(2 * sizeof(double))));

static inline Twin twin_at(const double *values)
{
    Twin twin;
    memcpy(&twin, values, sizeof twin);
    return twin;
}

static inline void twin_store(double *values, Twin twin)
{
    memcpy(values, &twin, sizeof twin);
}

/* The first column that gains fastest by leaving its bound. Basic columns have no gain. `ways` has
 * 1 for a column at 0, and -1 for one at 1. The best gain is found before its column, because a
 * maximum needs no branch, and which column is ahead cannot be predicted. */
static int choose_column(const Programme *programme, const double *ways)
{
    double even = LEAST_GAIN;
    double odd = LEAST_GAIN;
    for (int column = 0; column < programme->column_count; column += 2) {
        even = scalar_max(programme->gain[column] * ways[column], even);
        odd = scalar_max(programme->gain[column + 1] * ways[column + 1], odd);
    }
    const double best = scalar_max(even, odd);
    if (best == LEAST_GAIN) {
        return NONE;
    }
    int column = 0;
    while (programme->gain[column] * ways[column] != best) {
        column++;
    }
    return column;
}

/* The row whose variable first meets a bound as the column moves in the direction of `sign`, or
 * NONE if the column reaches its own other bound first. */
static int choose_row(const Programme *programme, const Basic *basics, int column, double sign,
                      double *travel)
{
    int blocking = NONE;
    *travel = 1;
    for (int row = 0; row < programme->row_count; row++) {
        const double rate = -sign * programme->rows[row][column];
        const Basic *basic = &basics[row];
        const double room =
            scalar_max(rate > 0 ? basic->high - basic->value : basic->value - basic->low, 0);
        if (fabs(rate) > LEAST_PIVOT && room < *travel * fabs(rate)) {
            blocking = row;
            *travel = room / fabs(rate);
        }
    }
    return blocking;
}

/* All six rows are taken in one pass, whether in use or not, so that the loop has no branch. */
static void pivot(Programme *programme, int row, int column)
{
    double *pivot_row = programme->rows[row];
    const double inverse = 1 / pivot_row[column];
    double *others[SIMPLEX_MAX_ROWS];
    double factors[SIMPLEX_MAX_ROWS];
#pragma GCC unroll 6
    for (int i = 0; i < SIMPLEX_MAX_ROWS; i++) {
        others[i] = i == row ? programme->gain : programme->rows[i];
        factors[i] = others[i][column];
    }
    const int count = programme->column_count;
    for (int at = 0; at < count; at += 2) {
        const Twin scaled = twin_at(&pivot_row[at]) * inverse;
        twin_store(&pivot_row[at], scaled);
#pragma GCC unroll 6
        for (int i = 0; i < SIMPLEX_MAX_ROWS; i++) {
            twin_store(&others[i][at], twin_at(&others[i][at]) - factors[i] * scaled);
        }
    }
    pivot_row[column] = 1;
#pragma GCC unroll 6
    for (int i = 0; i < SIMPLEX_MAX_ROWS; i++) {
        others[i][column] = 0;
    }
}

/* Zeroes the rows that are not in use, and the column that makes an odd count even. */
static void pad(Programme *programme)
{
    const int count = programme->column_count;
    for (int row = programme->row_count; row < SIMPLEX_MAX_ROWS; row++) {
        memset(programme->rows[row], 0, (size_t)count * sizeof(double));
    }
    if (count % 2 != 0) {
        programme->gain[count] = 0;
        for (int row = 0; row < SIMPLEX_MAX_ROWS; row++) {
            programme->rows[row][count] = 0;
        }
    }
}

void simplex_maximise(Programme *programme, double *x)
{
    Basic basics[SIMPLEX_MAX_ROWS] = {0};
    for (int row = 0; row < programme->row_count; row++) {
        const double slack = ROW_SLACK * sqrt(row + 2.0);
        basics[row] = (Basic){NONE, 0, -slack, slack};
    }
    double ways[SIMPLEX_MAX_COLUMNS] = {0};
    for (int column = 0; column < programme->column_count; column++) {
        ways[column] = 1;
    }
    pad(programme);

    for (int step = 0; step < STEPS_PER_COLUMN * (programme->column_count + SIMPLEX_MAX_ROWS);
         step++) {
        const int column = choose_column(programme, ways);
        if (column == NONE) {
            break;
        }
        const double sign = ways[column];
        double travel;
        const int blocking = choose_row(programme, basics, column, sign, &travel);
        for (int row = 0; row < programme->row_count; row++) {
            basics[row].value -= sign * travel * programme->rows[row][column];
        }
        if (blocking == NONE) {
            ways[column] = -sign;
            continue;
        }
        if (basics[blocking].column != NONE) {
            ways[basics[blocking].column] = basics[blocking].value > 0.5 ? -1 : 1;
        }
        basics[blocking] = (Basic){column, (1 - sign) / 2 + sign * travel, 0, 1};
        pivot(programme, blocking, column);
    }

    for (int column = 0; column < programme->column_count; column++) {
        x[column] = (1 - ways[column]) / 2;
    }
    for (int row = 0; row < programme->row_count; row++) {
        if (basics[row].column != NONE) {
            x[basics[row].column] = scalar_clamp(basics[row].value, 0, 1);
        }
    }
}
