#include "shared/ship/clusters.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

START_TEST(a_rod_has_the_inertia_of_a_solid_box)
{
    Catalogue even = STANDARD_CATALOGUE;
    even.parts[PART_CORE].dry_mass = even.parts[PART_HULL].dry_mass = 100;
    Design design = {0};
    for (int z = 0; z < 5; z++) {
        design_add(&design, z == 0 ? PART_CORE : PART_HULL, 1000, 0, z, MINUS_Z);
    }
    Blueprint *blueprint = blueprint_create(&design, &even);
    Airframe airframe = {0};
    airframe_build(&airframe, &even, blueprint, NULL, 1);
    assert_vec3_near(airframe.mass.centre, vec3(2000, 0, 4), 1e-12);
    ck_assert_double_eq_tol(mat3_at(airframe.mass.inertia, 0, 0), 500.0 * (2 * 2 + 10 * 10) / 12,
                            1e-5);
    ck_assert_double_eq_tol(mat3_at(airframe.mass.inertia, 2, 2), 500.0 * (2 * 2 + 2 * 2) / 12,
                            1e-5);
    airframe_free(&airframe);
    blueprint_release(blueprint);
}

/* Eight points at 1/sqrt(3) of the half width integrate a quadratic over a cube exactly. */
START_TEST(inertia_matches_quadrature_for_random_ships_and_fuel)
{
    Random random = {1};
    for (int trial = 0; trial < 50; trial++) {
        Design design;
        design_grow(&design, &random, 30, 5);
        Airframe airframe = airframe_of(&design);
        airframe_set_fuel(&airframe, random_between(&random, 0, 1));
        const Vec3 spin = random_direction(&random);
        Vec3 momentum = VEC3_ZERO;
        Vec3 angular_momentum = VEC3_ZERO;
        for (int point = 0; point < 8 * design.part_count; point++) {
            const Part part = design.parts[point / 8];
            const PartFigures figures = STANDARD_CATALOGUE.parts[part.type];
            const double mass = (figures.dry_mass + figures.fuel * airframe.fuel_share) / 8;
            const Vec3 corner = {point & 1 ? 1 : -1, point & 2 ? 1 : -1, point & 4 ? 1 : -1};
            const Vec3 centre = vec3_sub(cell_centre(part.at), airframe.mass.centre);
            const Vec3 arm = vec3_add_scaled(centre, corner, 1 / sqrt(3));
            momentum = vec3_add_scaled(momentum, vec3_cross(spin, arm), mass);
            angular_momentum =
                vec3_add_scaled(angular_momentum, vec3_cross(arm, vec3_cross(spin, arm)), mass);
            ck_assert_double_le(vec3_length(vec3_add(centre, corner)), airframe.radius + 1e-12);
        }
        assert_vec3_near(momentum, VEC3_ZERO, 1e-9);
        assert_vec3_near(mat3_apply(airframe.mass.inertia, spin), angular_momentum, 1e-8);
        airframe_free(&airframe);
    }
}

/* Passes the least label between touching parts until nothing changes. */
static void label_by_brute_force(const Design *design, const uint16_t *health, int *labels)
{
    for (int i = 0; i < design->part_count; i++) {
        labels[i] = i;
    }
    for (int pass = 0; pass < design->part_count; pass++) {
        for (int pair = 0; pair < design->part_count * design->part_count; pair++) {
            const int i = pair / design->part_count;
            const int j = pair % design->part_count;
            const double distance =
                vec3_distance(cell_centre(design->parts[i].at), cell_centre(design->parts[j].at));
            if (health[i] > 0 && health[j] > 0 && distance == CELL_SIZE && labels[j] < labels[i]) {
                labels[i] = labels[j];
            }
        }
    }
}

START_TEST(clusters_match_brute_force)
{
    Random random = {2};
    for (int trial = 0; trial < 40; trial++) {
        Design design;
        design_grow(&design, &random, 40, 0);
        uint16_t health[DESIGN_MAX_PARTS] = {0};
        for (int i = 0; i < design.part_count; i++) {
            health[i] = random_below(&random, 5) > 1;
        }
        int labels[DESIGN_MAX_PARTS];
        label_by_brute_force(&design, health, labels);
        Blueprint *blueprint = blueprint_create(&design, &STANDARD_CATALOGUE);
        Clusters clusters;
        clusters_find(blueprint, health, &clusters);
        ck_assert(clusters.has_core == (health[0] > 0));
        int disagreements = 0;
        for (int i = 0; i < design.part_count; i++) {
            disagreements += (clusters.of_part[i] == NO_PART) != (health[i] == 0);
            for (int j = 0; health[i] > 0 && j < i; j++) {
                disagreements +=
                    (clusters.of_part[i] == clusters.of_part[j]) != (labels[i] == labels[j]);
            }
        }
        ck_assert_int_eq(disagreements, 0);
        blueprint_release(blueprint);
    }
}

TEST_MAIN(a_rod_has_the_inertia_of_a_solid_box,
          inertia_matches_quadrature_for_random_ships_and_fuel, clusters_match_brute_force)
