#include "protocol/files/scenario_body.h"

#include "protocol/files/input_object.h"
#include "protocol/files/json_fields.h"
#include "protocol/files/ship_code.h"
#include "protocol/files/ship_file.h"

/* Within these ranges no product that the physics forms can overflow. */
static const NumberRange MASS = {1e-12, 1e33};
static const NumberRange RADIUS = {1e-9, 1e10};
static const NumberRange POSITION = {-1e13, 1e13};
static const NumberRange VELOCITY = {-3e8, 3e8};
static const NumberRange SPIN = {-1e6, 1e6};
static const NumberRange INERTIA = {-1e33, 1e33};

#define LEAST_MOMENT 1e-12 /* kg m^2, and also as a share of the greatest */

/* For symmetry and the triangle inequality, as a share of the trace: typed digits are rounded. */
#define INERTIA_TOLERANCE 1e-6

static const char *const KIND_NAMES[] = {
    [BODY_PLANET] = "planet", [BODY_ASTEROID] = "asteroid", [BODY_HULL] = "ship"};

static bool read_orientation(json_t *object, Quat *orientation, Error *error)
{
    double q[4] = {1, 0, 0, 0};
    if (!field_numbers(object, "orientation", (NumberRange){-1e6, 1e6}, q, 4, error)) {
        return false;
    }
    *orientation = (Quat){q[0], q[1], q[2], q[3]};
    const double length_squared = quat_dot(*orientation, *orientation);
    if (fabs(length_squared - 1) > 1e-15) { /* one copied from our output keeps its bits */
        *orientation = quat_normalize(*orientation);
    }
    return length_squared > 1e-12 ||
           error_set(error, "\"orientation\": zero is no rotation; [1, 0, 0, 0] is unturned");
}

static bool read_motion(json_t *object, Motion *motion, Error *error)
{
    return field_vec3(object, "position", POSITION, &motion->position, error) &&
           field_vec3(object, "velocity", VELOCITY, &motion->velocity, error) &&
           field_vec3(object, "spin", SPIN, &motion->spin, error) &&
           read_orientation(object, &motion->orientation, error);
}

static bool build_blueprint(const Design *design, const Catalogue *catalogue, Blueprint **blueprint,
                            Error *error)
{
    if (!design_check_against(design, catalogue, error)) {
        const Error lack = *error;
        return error_set(error, "%s; give the scenario \"rules\": \"standard\"", lack.message);
    }
    *blueprint = blueprint_create(design, catalogue);
    return true;
}

static bool read_design(json_t *object, StockBlueprints *shared, Blueprint **blueprint,
                        Error *error)
{
    Design design;
    json_t *value = field_find(object, "design");
    const char *text = json_string_value(value);
    const size_t length = json_string_length(value);
    if (json_is_object(value) || (text != NULL && ship_code_is_in(text, length))) {
        const bool read = text != NULL ? ship_code_read(text, length, &design, error)
                                       : ship_from_json(value, &design, error);
        return (read && build_blueprint(&design, shared->catalogue, blueprint, error)) ||
               error_prefix(error, "\"design\"");
    }
    int stock = 0;
    if (!field_choice(object, "design", STOCK_NAMES, STOCK_COUNT, &stock, error)) {
        return false;
    }
    if (shared->stock[stock] == NULL) {
        stock_design(stock, &design);
        if (!build_blueprint(&design, shared->catalogue, &shared->stock[stock], error)) {
            return error_prefix(error, "\"design\": %s", STOCK_NAMES[stock]);
        }
    }
    *blueprint = blueprint_retain(shared->stock[stock]);
    return true;
}

static bool check_inertia(Mat3 *inertia, Error *error)
{
    const double tolerance = INERTIA_TOLERANCE * fabs(mat3_trace(*inertia));
    const Mat3 lopsidedness = mat3_add_scaled(mat3_transpose(*inertia), *inertia, -1);
    for (int column = 0; column < 3; column++) {
        if (vec3_length(lopsidedness.column[column]) > tolerance) {
            return error_set(error, "not symmetric");
        }
    }
    *inertia = mat3_add_scaled(*inertia, lopsidedness, 0.5);
    const Eigen principal = eigen_of_symmetric(*inertia);
    const double *moments = principal.values;
    if (moments[0] <= 0) {
        return error_set(error, "not positive definite: it has a principal moment of %g",
                         moments[0]);
    }
    if (moments[0] < LEAST_MOMENT * scalar_max(moments[2], 1)) {
        return error_set(error,
                         "a principal moment of %g is out of range; each must be at least %g, and "
                         "at least that share of the greatest",
                         moments[0], LEAST_MOMENT);
    }
    return moments[0] + moments[1] >= moments[2] - tolerance ||
           error_set(
               error,
               "breaks the triangle inequality: of the principal moments, %g + %g is less than %g",
               moments[0], moments[1], moments[2]);
}

static bool read_inertia(json_t *rows, Mat3 *inertia, Error *error)
{
    if (json_array_size(rows) != 3) {
        return error_set(error, "expected three rows of three numbers");
    }
    for (size_t i = 0; i < 3; i++) {
        double row[3];
        if (!value_numbers(json_array_get(rows, i), INERTIA, row, 3, error)) {
            return error_prefix(error, "row %zu", i + 1);
        }
        inertia->column[i] = vec3(row[0], row[1], row[2]);
    }
    return check_inertia(inertia, error);
}

static bool read_ship(json_t *object, StockBlueprints *shared, ScenarioBody *body, Error *error)
{
    if (!fields_check(object, "kind, design",
                      "position, velocity, orientation, spin, inertia, input", error) ||
        !read_design(object, shared, &body->blueprint, error)) {
        return false;
    }
    json_t *inertia = field_find(object, "inertia");
    body->has_inertia = inertia != NULL;
    if (inertia != NULL && !read_inertia(inertia, &body->inertia, error)) {
        return error_prefix(error, "\"inertia\"");
    }
    json_t *input = field_find(object, "input");
    return input == NULL || input_object_read(input, &body->input, error) ||
           error_prefix(error, "\"input\"");
}

static bool read_sphere(json_t *object, ScenarioBody *body, Error *error)
{
    return fields_check(object, "kind, mass, radius", "position, velocity, orientation, spin",
                        error) &&
           field_number(object, "mass", MASS, &body->mass, error) &&
           field_number(object, "radius", RADIUS, &body->radius, error);
}

bool scenario_body_read(json_t *object, StockBlueprints *shared, ScenarioBody *body, Error *error)
{
    *body = (ScenarioBody){0};
    if (field_find(object, "kind") == NULL) {
        /* Says what is wrong: no object, a misspelt "kind", or none. */
        return fields_check(
            object, "kind",
            "mass, radius, design, position, velocity, orientation, spin, inertia, input", error);
    }
    int kind = 0;
    if (!field_choice(object, "kind", KIND_NAMES, COUNT_OF(KIND_NAMES), &kind, error)) {
        return false;
    }
    body->kind = (BodyKind)kind;
    return (kind == BODY_HULL ? read_ship(object, shared, body, error)
                              : read_sphere(object, body, error)) &&
           read_motion(object, &body->motion, error);
}
