#include "shared/ship/mass.h"

#include "shared/ship/grid.h"

/* The mean of x^2 over a cube, about its centre. */
#define CUBE_SPREAD (CELL_SIZE * CELL_SIZE / 12)

void mass_moments_add_cube(MassMoments *moments, double mass, Vec3 centre)
{
    const Vec3 weighted = vec3_scale(centre, mass);
    moments->mass += mass;
    moments->first = vec3_add(moments->first, weighted);
    for (int axis = 0; axis < 3; axis++) {
        const Vec3 share = vec3_add_scaled(vec3_along(axis, mass * CUBE_SPREAD), weighted,
                                           vec3_component(centre, axis));
        moments->second.column[axis] = vec3_add(moments->second.column[axis], share);
    }
}

MassMoments mass_moments_add_scaled(MassMoments a, const MassMoments *b, double factor)
{
    return (MassMoments){
        .mass = a.mass + b->mass * factor,
        .first = vec3_add_scaled(a.first, b->first, factor),
        .second = mat3_add_scaled(a.second, b->second, factor),
    };
}

/* With S the second moment about the centre of mass, the inertia is trace(S) - S. */
MassProperties mass_properties_from_moments(const MassMoments *moments)
{
    const double mass = moments->mass;
    const Vec3 centre = {moments->first.x / mass, moments->first.y / mass, moments->first.z / mass};
    const Mat3 spread = mat3_add_scaled(moments->second, mat3_outer(centre, centre), -mass);
    const double trace = mat3_trace(spread);
    const Mat3 inertia = mat3_add_scaled(mat3_diagonal(vec3(trace, trace, trace)), spread, -1);
    return (MassProperties){mass, centre, inertia, eigen_of_symmetric(inertia)};
}

double mass_radius_of_gyration(const MassProperties *properties)
{
    return sqrt(mat3_trace(properties->inertia) / (3 * properties->mass));
}
