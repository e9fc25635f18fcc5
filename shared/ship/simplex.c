/* The simplex method with bounded variables. x = 0 is feasible, so there is no first phase, and
 * every later point is feasible too, so the cap on steps could only cost strength. */
#include "shared/ship/simplex.h"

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

/* The column that gains fastest by leaving its bound. Basic columns have no gain. */
static int choose_column(const Programme *programme, const double *x)
{
    int best = NONE;
    double best_gain = LEAST_GAIN;
    for (int column = 0; column < programme->column_count; column++) {
        const double gain = programme->gain[column] * (1 - 2 * x[column]);
        if (gain > best_gain) {
            best = column;
            best_gain = gain;
        }
    }
    return best;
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

static void eliminate(double *row, const double *pivot_row, int column, int count)
{
    const double factor = row[column];
    if (factor != 0) {
        for (int i = 0; i < count; i++) {
            row[i] -= factor * pivot_row[i];
        }
    }
}

static void pivot(Programme *programme, int row, int column)
{
    double *pivot_row = programme->rows[row];
    const double inverse = 1 / pivot_row[column];
    for (int i = 0; i < programme->column_count; i++) {
        pivot_row[i] *= inverse;
    }
    pivot_row[column] = 1;
    for (int other = 0; other < programme->row_count; other++) {
        if (other != row) {
            eliminate(programme->rows[other], pivot_row, column, programme->column_count);
        }
    }
    eliminate(programme->gain, pivot_row, column, programme->column_count);
}

void simplex_maximise(Programme *programme, double *x)
{
    Basic basics[SIMPLEX_MAX_ROWS] = {0};
    for (int row = 0; row < programme->row_count; row++) {
        const double slack = ROW_SLACK * sqrt(row + 2.0);
        basics[row] = (Basic){NONE, 0, -slack, slack};
    }
    for (int column = 0; column < programme->column_count; column++) {
        x[column] = 0;
    }

    for (int step = 0; step < STEPS_PER_COLUMN * (programme->column_count + SIMPLEX_MAX_ROWS);
         step++) {
        const int column = choose_column(programme, x);
        if (column == NONE) {
            break;
        }
        const double sign = 1 - 2 * x[column];
        double travel;
        const int blocking = choose_row(programme, basics, column, sign, &travel);
        for (int row = 0; row < programme->row_count; row++) {
            basics[row].value -= sign * travel * programme->rows[row][column];
        }
        if (blocking == NONE) {
            x[column] = 1 - x[column];
            continue;
        }
        if (basics[blocking].column != NONE) {
            x[basics[blocking].column] = basics[blocking].value > 0.5 ? 1 : 0;
        }
        basics[blocking] = (Basic){column, x[column] + sign * travel, 0, 1};
        pivot(programme, blocking, column);
    }

    for (int row = 0; row < programme->row_count; row++) {
        if (basics[row].column != NONE) {
            x[basics[row].column] = scalar_clamp(basics[row].value, 0, 1);
        }
    }
}
