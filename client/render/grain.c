/* Lengths and heights are in texels. */
#include "client/render/grain.h"

#include "shared/base/memory.h"
#include "shared/math/random.h"

#define STEEPEST 1.0     /* the slope that fills a byte */
#define CRATER_REACH 1.7 /* radii, to the end of its apron */
#define STONE_REACH 1.6  /* radii, to the end of the shade at its foot */

enum {
    TEXELS = GRAIN_SIDE * GRAIN_SIDE,
    LONGEST_WAVE = GRAIN_SIDE / 8
};

typedef struct {
    float height, shade, bands;
} Relief;

typedef struct {
    int count;
    double least_radius, most_radius;
} Scatter;

static const struct {
    double hills, ridges; /* the slope of each octave */
    double mottling;
    Scatter craters, stones;
} RECIPES[GRAIN_COUNT] = {
    [GRAIN_COARSE] = {0.07, 0.1, 0.11, {330, 2.5, 26}, {420, 1.2, 3.5}},
    [GRAIN_FINE] = {0.11, 0.06, 0.12, {26, 7, 30}, {1500, 1.3, 9}},
};

static Relief *at(Relief *tile, int x, int y)
{
    return &tile[(y & (GRAIN_SIDE - 1)) * GRAIN_SIDE + (x & (GRAIN_SIDE - 1))];
}

static double eased(double share)
{
    return share * share * (3 - 2 * share);
}

/* Value noise from -1 to 1. Each octave's grid is shifted, so that their lines do not add up. */
static void add_octave(Relief *tile, Grain grain, int wave, Random *random)
{
    const int cells = GRAIN_SIDE / wave;
    double *knots = memory_allocate((size_t)cells * (size_t)cells, sizeof *knots);
    for (int i = 0; i < cells * cells; i++) {
        knots[i] = random_between(random, -1, 1);
    }
    const int shift = (int)random_below(random, GRAIN_SIDE);
    for (int y = 0; y < GRAIN_SIDE; y++) {
        const double *below = knots + (size_t)(y / wave * cells);
        const double *above = knots + (size_t)((y / wave + 1) % cells * cells);
        const double up = eased((double)(y % wave) / wave);
        for (int cell = 0; cell < cells; cell++) {
            const int next = (cell + 1) % cells;
            const double left = scalar_lerp(below[cell], above[cell], up);
            const double right = scalar_lerp(below[next], above[next], up);
            for (int x = 0; x < wave; x++) {
                const double value = scalar_lerp(left, right, eased((double)x / wave));
                Relief *relief = at(tile, cell * wave + x + shift, y + shift * 3);
                relief->height +=
                    (float)(wave *
                            (RECIPES[grain].hills * value - RECIPES[grain].ridges * fabs(value)) /
                            2);
                relief->shade += (float)(RECIPES[grain].mottling * value);
                relief->bands += (float)(value * sqrt((double)wave / LONGEST_WAVE));
            }
        }
    }
    free(knots);
}

/* What a feature of unit radius does to the ground, so far from its middle. */
typedef Relief Feature(double distance);

static Relief crater(double distance)
{
    const double apron = scalar_max((CRATER_REACH - distance) / (CRATER_REACH - 1), 0);
    const double bowl = distance * distance * distance;
    return distance < 1 ? (Relief){(float)(0.3 * bowl - 0.21), (float)(0.4 * bowl - 0.2), 0}
                        : (Relief){(float)(0.09 * apron * apron), (float)(0.2 * apron * apron), 0};
}

static Relief stone(double distance)
{
    const double foot = scalar_max((STONE_REACH - distance) / (STONE_REACH - 1), 0);
    return distance < 1 ? (Relief){(float)scalar_min(1.3 * (1 - distance * distance), 0.9), 0.3F, 0}
                        : (Relief){0, (float)(-0.45 * foot * foot), 0};
}

/* As on real ground, the number larger than a size falls as its square. Each is squeezed along its
 * own two axes, by up to `skew`. */
static void scatter(Relief *tile, Scatter sizes, Feature *feature, double skew, Random *random)
{
    const double rarest = sizes.least_radius / sizes.most_radius;
    for (int i = 0; i < sizes.count; i++) {
        const double rank = scalar_lerp(rarest * rarest, 1, pow((double)i / sizes.count, 1.5));
        const double radius = sizes.least_radius / sqrt(rank);
        const double strength = random_between(random, 0.35, 1);
        const int centre_x = (int)random_below(random, GRAIN_SIDE);
        const int centre_y = (int)random_below(random, GRAIN_SIDE);
        const Vec3 first = vec3_scale(random_direction(random), skew);
        const Vec3 second = vec3_scale(random_direction(random), skew);
        const int reach = (int)(radius * CRATER_REACH) + 1;
        for (int y = -reach; y <= reach; y++) {
            for (int x = -reach; x <= reach; x++) {
                const Vec3 offset = vec3(x / radius, y / radius, 0);
                const Relief change = feature(vec3_length(offset) + fabs(vec3_dot(offset, first)) +
                                              scalar_max(vec3_dot(offset, second), 0));
                Relief *relief = at(tile, centre_x + x, centre_y + y);
                relief->height += (float)(change.height * radius * strength);
                relief->shade += (float)(change.shade * strength);
            }
        }
    }
}

/* From -1 to 1. */
static uint8_t to_byte(double value)
{
    return (uint8_t)scalar_clamp(128 + 127.5 * value, 0, 255);
}

GrainTexel *grain_create(Grain grain)
{
    Relief *tile = memory_allocate(TEXELS, sizeof *tile);
    Random random = {grain};
    for (int wave = LONGEST_WAVE; wave > 1; wave /= 2) {
        add_octave(tile, grain, wave, &random);
    }
    scatter(tile, RECIPES[grain].craters, crater, 0.06, &random);
    scatter(tile, RECIPES[grain].stones, stone, 0.7, &random);

    GrainTexel *texels = memory_allocate(TEXELS, sizeof *texels);
    for (int y = 0; y < GRAIN_SIDE; y++) {
        for (int x = 0; x < GRAIN_SIDE; x++) {
            const double rise_x = at(tile, x + 1, y)->height - at(tile, x - 1, y)->height;
            const double rise_y = at(tile, x, y + 1)->height - at(tile, x, y - 1)->height;
            texels[y * GRAIN_SIDE + x] =
                (GrainTexel){to_byte(rise_x / 2 / STEEPEST), to_byte(rise_y / 2 / STEEPEST),
                             to_byte(at(tile, x, y)->shade), to_byte(at(tile, x, y)->bands * 0.5)};
        }
    }
    free(tile);
    return texels;
}
