#include "client/render/shadows.h"
#include "shared/ship/stock.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

static void begin(Stage *stage, Vec3 eye)
{
    stage_begin(stage, camera_create(eye, QUAT_IDENTITY, 1, vec2(1280, 720)), QUALITY_LOW);
    stage_place_star(stage, vec3(0, 1e6, 0), 0);
}

static uint32_t solids_between(const Stage *stage, int first, int end)
{
    uint32_t count = 0;
    for (int model = first; model < end; model++) {
        count += stage->solids[model].count;
    }
    return count;
}

/* By the divergence theorem, so it is right only for a closed mesh that faces outward. */
static double volume_of(const Mesh *mesh)
{
    double volume = 0;
    for (uint32_t i = 0; i < mesh->indices.count; i += 3) {
        Vec3 corners[3];
        for (uint32_t k = 0; k < 3; k++) {
            corners[k] = load_vec3(mesh->vertices.items[mesh->indices.items[i + k]].position);
        }
        volume += vec3_dot(corners[0], vec3_cross(corners[1], corners[2])) / 6;
    }
    return volume;
}

START_TEST(solids_are_closed_and_face_outward)
{
    const Material plain = {0};
    Mesh mesh = {.round_sides = 16};
    mesh_add_box(&mesh, vec3(5, 0, 1), vec3(1, 2, 3), 0, &plain);
    ck_assert_uint_eq(mesh.indices.count, 12 * 3);
    ck_assert_double_eq_tol(volume_of(&mesh), 48, 1e-4);
    mesh_free(&mesh);

    mesh_add_sphere(&mesh, 20, &plain);
    ck_assert_double_eq_tol(volume_of(&mesh), 4 * PI / 3, 0.03);
    mesh_free(&mesh);

    mesh_add_lathe(&mesh, vec2(3, 1), (Ring[]){{0, 0, NULL}, {0, 1, &plain}, {3, 0, &plain}}, 3);
    ck_assert_double_eq_tol(volume_of(&mesh), PI, 0.1);
    mesh_free(&mesh);
}

/* A cell holds 8. The bevels take a little off a fine model, and its proud slope adds a little. */
START_TEST(slopes_fill_their_share_of_a_cell_near_and_far)
{
    const PartShape shapes[] = {SHAPE_CORNER, SHAPE_WEDGE, SHAPE_INNER_CORNER};
    for (int i = 0; i < 3; i++) {
        const double volume = 8 * (1 + 2 * i) / 6.0;
        Mesh mesh = {0};
        part_mesh_add(&mesh, shapes[i]);
        ck_assert_double_eq_tol(volume_of(&mesh), volume, 0.2);
        mesh_free(&mesh);
        far_part_mesh_add(&mesh, far_model(shapes[i]));
        ck_assert_double_eq_tol(volume_of(&mesh), volume, 1e-5);
        ck_assert_uint_le(mesh.indices.count, 16 * 3);
        mesh_free(&mesh);
    }
}

/* How far a part's model reaches along a direction, which tells any two convex shapes apart. */
static double reach_of(const Mesh *mesh, Part part, Vec3 direction)
{
    const Prop prop = part_prop(part, team_colour(0));
    double reach = -INFINITY;
    for (uint32_t i = 0; i < mesh->vertices.count; i++) {
        const Vec3 at = quat_rotate(prop.orientation, load_vec3(mesh->vertices.items[i].position));
        reach = scalar_max(reach, vec3_dot(vec3_add(prop.position, at), direction));
    }
    return reach;
}

START_TEST(a_mirrored_part_looks_like_the_mirror_image)
{
    Random random = {1};
    for (PartType type = 0; type < PART_TYPE_COUNT; type++) {
        Mesh mesh = {.round_sides = 8};
        part_mesh_add(&mesh, STANDARD_CATALOGUE.parts[type].shape);
        for (int i = 0; i < ORIENTATION_COUNT * 3 * 4; i++) {
            const int axis = i / ORIENTATION_COUNT % 3;
            const Part part = {{1, 2, 3},
                               .type = (uint8_t)type,
                               .orientation = (Orientation)(i % ORIENTATION_COUNT)};
            const Vec3 way = random_direction(&random);
            const Vec3 image = vec3_sub(way, vec3_along(axis, 2 * vec3_component(way, axis)));
            ck_assert_double_eq_tol(reach_of(&mesh, part_mirrored(part, axis), image),
                                    reach_of(&mesh, part, way), 0.01);
        }
        mesh_free(&mesh);
    }
}

/* The faces that the catalogue joins are those in which the model has some area. */
START_TEST(a_slope_joins_by_the_faces_that_it_shows)
{
    const PartType types[] = {PART_WEDGE, PART_CORNER, PART_INNER_CORNER, PART_FRAME};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        const PartFigures *figures = &STANDARD_CATALOGUE.parts[types[i]];
        Mesh mesh = {0};
        far_part_mesh_add(&mesh, far_model(figures->shape));
        unsigned faces = 0;
        for (uint32_t k = 0; k < mesh.vertices.count; k++) {
            const Vec3 normal = load_vec3(mesh.vertices.items[k].normal);
            const Vec3 face = direction_vector(direction_nearest(normal));
            if (vec3_dot(normal, face) > 0.999 &&
                vec3_dot(load_vec3(mesh.vertices.items[k].position), face) > 0.999) {
                faces |= 1U << direction_nearest(normal);
            }
        }
        ck_assert_uint_eq(faces, figures->joining_faces);
        mesh_free(&mesh);
    }
}

START_TEST(parts_keep_to_their_cells)
{
    Mesh mesh = {.round_sides = 16};
    for (PartType type = 0; type < PART_TYPE_COUNT; type++) {
        const PartFigures *figures = &STANDARD_CATALOGUE.parts[type];
        part_mesh_add(&mesh, figures->shape);
        ck_assert((NOZZLES[figures->shape].radius > 0) == (figures->thrust > 0));
    }
    for (uint32_t i = 0; i < mesh.vertices.count; i++) {
        const Vec3 at = load_vec3(mesh.vertices.items[i].position);
        ck_assert(fabs(at.x) < 1.05 && fabs(at.y) < 1.05 && fabs(at.z) < 1.05);
    }
    mesh_free(&mesh);
}

START_TEST(asteroids_are_culled_and_coarsened_with_distance)
{
    Stage stage = {0};
    begin(&stage, VEC3_ZERO);
    stage_add_asteroid(&stage, &(Motion){vec3(0, 0, 100), .orientation = QUAT_IDENTITY}, 0, 5, 1);
    stage_add_asteroid(&stage, &(Motion){vec3(0, 0, -1e5), .orientation = QUAT_IDENTITY}, 0, 5, 1);
    ck_assert_uint_eq(stage.rocks[0].count + stage.rocks[3].count + stage.glows.count, 0);

    stage_add_asteroid(&stage, &(Motion){vec3(0, 0, -3000), .orientation = QUAT_IDENTITY}, 0, 2, 1);
    stage_add_asteroid(&stage, &(Motion){vec3(0, 0, -1000), .orientation = QUAT_IDENTITY}, 0, 5, 1);
    stage_add_asteroid(&stage, &(Motion){vec3(0, 0, -80), .orientation = QUAT_IDENTITY}, 0, 75, 1);
    ck_assert_uint_eq(stage.glows.count, 1);
    ck_assert_uint_eq(stage.rocks[0].count, 1);
    ck_assert_uint_eq(stage.rocks[DISC_LEVELS - 2].count, 1);
    stage_free(&stage);
}

START_TEST(positions_keep_their_precision_far_from_the_origin)
{
    Stage stage = {0};
    begin(&stage, vec3(1e9, 0, 0));
    stage_add_solid(&stage, MODEL_FAR_PART,
                    &(Prop){{1e9 + 0.125, 0, -10}, QUAT_IDENTITY, .scale = 1});
    assert_vec3_near(load_vec3(stage.solids[MODEL_FAR_PART].items[0].model + 12),
                     vec3(0.125, 0, -10), 0);
    stage_free(&stage);
}

START_TEST(planets_and_boulders_shade_only_what_is_behind_them)
{
    Stage stage = {0};
    begin(&stage, VEC3_ZERO);
    stage_add_globe(&stage, (Globe){VEC3_ZERO, .radius = 300});
    ck_assert_double_eq(stage_shade_at(&stage, vec3(100, -900, 0)), 1);
    ck_assert_double_eq(stage_shade_at(&stage, vec3(400, -900, 0)), 0);
    ck_assert_double_eq(stage_shade_at(&stage, vec3(100, 900, 0)), 0);
    stage_add_boulder(&stage, (Orb){{1000, 0, 0}, 50});
    ck_assert_double_eq(stage_shade_at(&stage, vec3(1040, -200, 0)), 1);
    ck_assert_double_eq(stage_shade_at(&stage, vec3(1060, -200, 0)), 0);
    ck_assert_double_eq(stage_shade_at(&stage, vec3(1000, 52, 0)), 0);
    stage_free(&stage);
}

START_TEST(the_ground_covers_its_share_of_the_view)
{
    Stage stage = {0};
    begin(&stage, VEC3_ZERO);
    stage_add_globe(&stage, (Globe){{0, 0, 500}, .radius = 400});
    ck_assert_double_eq(stage_ground_cover(&stage), 0);
    stage_add_globe(&stage, (Globe){{0, -1e6, 0}, .radius = 1e6 - 1}); /* a level horizon */
    ck_assert_double_eq(stage_ground_cover(&stage), 0.5);
    stage_add_boulder(&stage, (Orb){{0, 0, -52}, 50});
    ck_assert_double_eq(stage_ground_cover(&stage), 1);
    stage_free(&stage);
}

START_TEST(a_crowd_of_ships_casts_no_more_outlines_than_the_atlas_holds)
{
    Design design;
    stock_design(STOCK_FIGHTER, &design);
    Airframe airframe = airframe_of(&design);
    Stage stage = {0};
    begin(&stage, vec3(0, 420, 100));
    stage_add_globe(&stage, (Globe){VEC3_ZERO, .radius = 400});
    for (int i = 0; i < 100; i++) {
        stage_cast_craft_shadows(&stage, &(CraftLook){&airframe, vec3(i - 50, 410, 0),
                                                      QUAT_IDENTITY, .throttles = NULL});
    }
    ck_assert_uint_eq(stage.outline_count, ATLAS_TILES_ACROSS * ATLAS_TILES_ACROSS);
    ck_assert_uint_le(stage.shadows.count, 2 * stage.outline_count);
    stage_free(&stage);
    airframe_free(&airframe);
}

START_TEST(a_ship_shows_its_parts_their_damage_and_the_thruster_that_fires)
{
    Design design;
    stock_design(STOCK_FIGHTER, &design);
    Airframe airframe = airframe_of(&design);
    airframe.health.items[airframe.blueprint->core] /= 2;
    double throttles[DESIGN_MAX_PARTS] = {[3] = 1};
    const CraftLook look = {&airframe, vec3(0, 0, -40), QUAT_IDENTITY, throttles, team_colour(0)};

    Stage stage = {0};
    begin(&stage, VEC3_ZERO);
    stage_add_craft(&stage, &look, 0);
    ck_assert_uint_eq(solids_between(&stage, 0, SHAPE_COUNT), design.part_count);
    ck_assert_float_eq_tol(stage.solids[SHAPE_COCKPIT].items[0].damage, 0.5F, 0.01F);
    ck_assert_uint_gt(stage.glows.count, 0);
    const Thruster *thruster = &airframe.thrusters.items[3];
    for (uint32_t i = 0; i < stage.glows.count; i++) {
        const Vec3 head = load_vec3(stage.glows.items[i].head);
        assert_vec3_near(head, vec3_add(look.origin, thruster->position), 1.2);
        ck_assert_double_lt(
            vec3_dot(vec3_sub(load_vec3(stage.glows.items[i].tail), head), thruster->force), 0);
    }

    begin(&stage, vec3(0, 0, 2000));
    stage_add_craft(&stage, &look, 0);
    ck_assert_uint_eq(solids_between(&stage, MODEL_FAR_PART, MODEL_MISSILE), design.part_count);
    stage_free(&stage);
    airframe_free(&airframe);
}

/* Of a ship with one thruster, and perhaps a block in its exhaust. */
static double plume_length(double throttle, bool blocked)
{
    Design design = {0};
    design_add(&design, PART_CORE, 0, 0, 0, MINUS_Z);
    design_add(&design, PART_THRUSTER, 0, 0, 1, MINUS_Z);
    design_add(&design, PART_HULL, 0, 0, blocked ? 2 : -1, MINUS_Z);
    Airframe airframe = airframe_of(&design);
    Stage stage = {0};
    begin(&stage, VEC3_ZERO);
    stage_add_craft(
        &stage, &(CraftLook){&airframe, vec3(0, 0, -80), QUAT_IDENTITY, &throttle, team_colour(0)},
        0);
    ck_assert_float_le(stage.solids[SHAPE_NOZZLE].items[0].throttle, blocked ? 0 : 1);
    double longest = 0;
    for (uint32_t i = 0; i < stage.glows.count; i++) {
        const GlowInstance *glow = &stage.glows.items[i];
        longest = scalar_max(longest, vec3_distance(load_vec3(glow->head), load_vec3(glow->tail)));
    }
    stage_free(&stage);
    airframe_free(&airframe);
    return longest;
}

START_TEST(a_boost_lengthens_a_plume_and_a_blocked_thruster_has_none)
{
    ck_assert_double_gt(plume_length(1, false), 0);
    ck_assert_double_gt(plume_length(1.5, false), 1.5 * plume_length(1, false));
    ck_assert_double_eq(plume_length(1.5, true), 0);
}

/* By how many metres the line from the sphere to the star passes inside each, at the most. */
static double deepest_of_all(const Occluders *occluders, Orb shaded)
{
    const Vec3 to_star = vec3_normalize_or(vec3_sub(occluders->star, shaded.centre), VEC3_UP);
    double most = -INFINITY;
    for (const Orb *orb = occluders->items; orb < occluders->items + occluders->count; orb++) {
        const Vec3 offset = vec3_sub(orb->centre, shaded.centre);
        const double behind = vec3_dot(offset, to_star);
        const double inside = orb->radius - vec3_length(vec3_reject(offset, to_star));
        if (shadow_reaches(*orb, behind) && inside > -shaded.radius - shadow_penumbra(behind) &&
            behind < vec3_distance(occluders->star, shaded.centre)) {
            most = scalar_max(most, inside);
        }
    }
    return most;
}

START_TEST(the_index_of_shadows_misses_none_from_any_eye)
{
    static Occluders occluders;
    Random random = {21};
    int shaded_count = 0;
    for (int trial = 0; trial < 200; trial++) {
        const Vec3 star = vec3_scale(random_direction(&random), trial % 2 == 0 ? 3e5 : 6e3);
        const Vec3 eye = trial % 10 == 0 ? star : random_in_ball(&random, trial % 3 ? 3e3 : 1e6);
        occluders_clear(&occluders, star, eye);
        for (int i = 0; i < MOST_OCCLUDERS + 1; i++) {
            const Vec3 centre = random_in_ball(&random, 2000);
            occluders_add(&occluders, (Orb){centre, i < 2 ? 500 : random_between(&random, 15, 75)});
        }
        for (int i = 0; i < 200; i++) {
            const Vec3 centre = random_in_ball(&random, 2500);
            const Orb shaded = {centre, i % 2 * random_between(&random, 0, 75)};
            const double expected = deepest_of_all(&occluders, shaded);
            double depth = 0;
            const Orb found = occluders_deepest(&occluders, shaded, &depth);
            ck_assert_int_eq(found.radius > 0, expected > -INFINITY);
            if (found.radius > 0) {
                const Vec3 to_star = vec3_normalize_or(vec3_sub(star, centre), VEC3_UP);
                const double behind = vec3_dot(vec3_sub(found.centre, centre), to_star);
                ck_assert_double_eq_tol(depth * shadow_penumbra(behind), expected, 1e-4);
                shaded_count++;
            }
        }
    }
    ck_assert_int_gt(shaded_count, 4000);
}

TEST_MAIN(the_index_of_shadows_misses_none_from_any_eye,
          slopes_fill_their_share_of_a_cell_near_and_far,
          a_mirrored_part_looks_like_the_mirror_image, a_slope_joins_by_the_faces_that_it_shows,
          a_boost_lengthens_a_plume_and_a_blocked_thruster_has_none,
          solids_are_closed_and_face_outward, parts_keep_to_their_cells,
          asteroids_are_culled_and_coarsened_with_distance,
          positions_keep_their_precision_far_from_the_origin,
          planets_and_boulders_shade_only_what_is_behind_them,
          the_ground_covers_its_share_of_the_view,
          a_crowd_of_ships_casts_no_more_outlines_than_the_atlas_holds,
          a_ship_shows_its_parts_their_damage_and_the_thruster_that_fires)
