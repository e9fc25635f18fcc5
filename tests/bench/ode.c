#include <ode/ode.h>

#include "shared/base/memory.h"
#include "tests/bench/engine.h"

typedef struct {
    dWorldID world;
    dSpaceID space;
    dJointGroupID contacts;
    dBodyID *bodies;
    Stuff stuff;
    uint32_t collisions;
} Ode;

static void *create(const Stuff *stuff)
{
    dInitODE2(0);
    Ode *ode = memory_allocate(1, sizeof *ode);
    *ode = (Ode){dWorldCreate(),
                 stuff->variant == 0 ? dSweepAndPruneSpaceCreate(NULL, dSAP_AXES_XZY)
                                     : dHashSpaceCreate(NULL),
                 dJointGroupCreate(0),
                 memory_allocate(stuff->count, sizeof(void *)),
                 *stuff,
                 0};
    if (stuff->variant > 0) {
        dHashSpaceSetLevels(ode->space, 4 + stuff->variant, 4 + stuff->variant);
    }
    dWorldSetQuickStepNumIterations(ode->world, 4);
    for (uint32_t i = 0; i < stuff->count; i++) {
        const Sphere *sphere = &stuff->spheres[i];
        dBodyID body = ode->bodies[i] = dBodyCreate(ode->world);
        dMass mass;
        dMassSetSphereTotal(&mass, sphere->mass, sphere->radius);
        dBodySetMass(body, &mass);
        dBodySetGyroscopicMode(body, 0);
        dBodySetPosition(body, sphere->position[0], sphere->position[1], sphere->position[2]);
        dBodySetLinearVel(body, sphere->velocity[0], sphere->velocity[1], sphere->velocity[2]);
        dBodySetAngularVel(body, sphere->spin[0], sphere->spin[1], sphere->spin[2]);
        dGeomSetBody(dCreateSphere(ode->space, sphere->radius), body);
    }
    return ode;
}

static void on_near(void *context, dGeomID a, dGeomID b)
{
    Ode *ode = context;
    dContact contact = {.surface = {.mode = dContactBounce | dContactApprox1,
                                    .mu = BENCH_FRICTION,
                                    .bounce = BENCH_RESTITUTION}};
    if (dCollide(a, b, 1, &contact.geom, sizeof contact) == 0) {
        return;
    }
    dJointAttach(dJointCreateContact(ode->world, ode->contacts, &contact), dGeomGetBody(a),
                 dGeomGetBody(b));
    ode->collisions += dCalcVectorDot3(dBodyGetLinearVel(dGeomGetBody(a)), contact.geom.normal) <
                       dCalcVectorDot3(dBodyGetLinearVel(dGeomGetBody(b)), contact.geom.normal);
}

static void velocity(void *context, uint32_t index, double result[3])
{
    dCopyVector3(result, dBodyGetLinearVel(((Ode *)context)->bodies[index]));
}

static uint32_t step(void *context)
{
    Ode *ode = context;
    ode->collisions = 0;
    dSpaceCollide(ode->space, ode, on_near);
    dWorldQuickStep(ode->world, BENCH_STEP_S);
    dJointGroupEmpty(ode->contacts);
    for (uint32_t i = 0; i < ode->stuff.count; i++) {
        double v[3];
        velocity(ode, i, v);
        if (reflect_at_boundary(dBodyGetPosition(ode->bodies[i]), v,
                                ode->stuff.boundary - ode->stuff.spheres[i].radius)) {
            dBodySetLinearVel(ode->bodies[i], v[0], v[1], v[2]);
        }
    }
    return ode->collisions;
}

static void destroy(void *context)
{
    Ode *ode = context;
    dJointGroupDestroy(ode->contacts);
    dSpaceDestroy(ode->space);
    dWorldDestroy(ode->world);
    dCloseODE();
    free(ode->bodies);
    free(ode);
}

const Engine ODE_ENGINE = {
    "ODE",  {"sweep and prune", "hash of 32 m cells", "hash of 64 m cells"}, create, step, velocity,
    destroy};
