/* Each colour set, as seen with the deficiency that it is for. The simulation is that of Machado,
 * Oliveira and Fernandes (2009) at full severity, and distances are CIE 1976's, in which about 2
 * can just be seen. */
#include "client/render/craft.h"
#include "client/ui/theme.h"
#include "tests/support/suite.h"

#define AT_A_GLANCE 30.0
#define SIDE_BY_SIDE 18.0
#define LEAST_CONTRAST 3.5 /* of text on a dialog, as WCAG reckons it */

typedef struct {
    ColourSet set;
    Vec3 rows[3]; /* on linear RGB */
} Vision;

static const Vision VISIONS[] = {
    {COLOURS_RED_GREEN, /* protanopia */
     {{0.152286, 1.052583, -0.204868},
      {0.114503, 0.786281, 0.099216},
      {-0.003882, -0.048116, 1.051998}}},
    {COLOURS_RED_GREEN, /* deuteranopia */
     {{0.367322, 0.860646, -0.227968},
      {0.280085, 0.672501, 0.047413},
      {-0.011820, 0.042940, 0.968881}}},
    {COLOURS_BLUE_YELLOW, /* tritanopia */
     {{1.255528, -0.076749, -0.178779},
      {-0.078411, 0.930809, 0.147602},
      {0.004733, 0.691367, 0.303900}}},
    {COLOURS_RED_GREEN, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}, /* whoever shares the screen */
    {COLOURS_BLUE_YELLOW, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
};

static double linear(double srgb)
{
    return srgb <= 0.04045 ? srgb / 12.92 : pow((srgb + 0.055) / 1.055, 2.4);
}

/* CIE XYZ, with white at 1, 1, 1. */
static Vec3 seen(const Vision *vision, Colour colour)
{
    const Vec3 light = {linear(colour.red), linear(colour.green), linear(colour.blue)};
    const Vec3 rgb = {scalar_clamp(vec3_dot(vision->rows[0], light), 0, 1),
                      scalar_clamp(vec3_dot(vision->rows[1], light), 0, 1),
                      scalar_clamp(vec3_dot(vision->rows[2], light), 0, 1)};
    return vec3(vec3_dot(rgb, vec3(0.4124, 0.3576, 0.1805)) / 0.9505,
                vec3_dot(rgb, vec3(0.2126, 0.7152, 0.0722)),
                vec3_dot(rgb, vec3(0.0193, 0.1192, 0.9505)) / 1.089);
}

static double compress(double share)
{
    return share > 0.008856 ? cbrt(share) : 7.787 * share + 16.0 / 116;
}

static Vec3 lab(const Vision *vision, Colour colour)
{
    const Vec3 xyz = seen(vision, colour);
    const double y = compress(xyz.y);
    return vec3(116 * y - 16, 500 * (compress(xyz.x) - y), 200 * (y - compress(xyz.z)));
}

static double nearest_pair(const Vision *vision, const Colour *colours, size_t count)
{
    double nearest = INFINITY;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < i; j++) {
            nearest = scalar_min(nearest,
                                 vec3_distance(lab(vision, colours[i]), lab(vision, colours[j])));
        }
    }
    return nearest;
}

START_TEST(colours_that_must_differ_stay_apart)
{
    ModeBriefing mode = {.team_count = 2};
    memcpy(mode.teams, TEAMS, sizeof TEAMS);
    for (const Vision *vision = VISIONS; vision < VISIONS + COUNT_OF(VISIONS); vision++) {
        palette_choose(vision->set);
        const Colour states[] = {COLOUR_GOOD, COLOUR_WARNING, COLOUR_DANGER, COLOUR_TEXT};
        const Colour marks[] = {COLOUR_FRIEND, COLOUR_FOE, COLOUR_TARGET, COLOUR_TEXT};
        const Colour teams[] = {pilot_colour(&mode, TEAM_ORANGE, 0),
                                pilot_colour(&mode, TEAM_BLUE, 0)};
        ck_assert_double_gt(nearest_pair(vision, states, COUNT_OF(states)), AT_A_GLANCE);
        ck_assert_double_gt(nearest_pair(vision, marks, COUNT_OF(marks)), AT_A_GLANCE);
        ck_assert_double_gt(nearest_pair(vision, teams, COUNT_OF(teams)), 2 * AT_A_GLANCE);
        ck_assert_double_gt(nearest_pair(vision, palette()->ghosts, GHOST_TINT_COUNT), AT_A_GLANCE);
        ck_assert_double_gt(nearest_pair(vision, palette()->pilots, PILOT_COLOUR_COUNT),
                            SIDE_BY_SIDE);
        for (size_t i = 0; i < COUNT_OF(states); i++) {
            ck_assert_double_gt((seen(vision, states[i]).y + 0.05) /
                                    (seen(vision, COLOUR_DIALOG).y + 0.05),
                                LEAST_CONTRAST);
        }
    }
}
END_TEST

START_TEST(the_simulation_does_confuse_the_standard_set)
{
    palette_choose(COLOURS_STANDARD);
    const Colour pair[] = {COLOUR_GOOD, COLOUR_DANGER};
    ck_assert_double_lt(nearest_pair(&VISIONS[1], pair, 2), AT_A_GLANCE);
    ck_assert_double_lt(nearest_pair(&VISIONS[2], palette()->ghosts, GHOST_TINT_COUNT),
                        AT_A_GLANCE);
}
END_TEST

TEST_MAIN(colours_that_must_differ_stay_apart, the_simulation_does_confuse_the_standard_set)
