#include <btBulletDynamicsCommon.h>

#include <cmath>
#include <deque>

#include "tests/bench/engine.h"

namespace
{

enum Variant {
    TREE,
    DEFERRED_TREE,
    CONTINUOUS,
};

struct Bullet {
    Stuff stuff{};
    std::deque<btSphereShape> shapes;
    std::deque<btRigidBody> bodies;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase tree;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &tree, &solver, &configuration};
};

btVector3 vector_of(const double v[3])
{
    return {btScalar(v[0]), btScalar(v[1]), btScalar(v[2])};
}

void *create(const Stuff *stuff)
{
    auto *bullet = new Bullet;
    bullet->stuff = *stuff;
    bullet->tree.m_deferedcollide = stuff->variant == DEFERRED_TREE;
    bullet->world.setGravity({0, 0, 0});
    bullet->world.getSolverInfo().m_numIterations = 4;
    for (const Sphere *sphere = stuff->spheres; sphere < stuff->spheres + stuff->count; sphere++) {
        const auto radius = btScalar(sphere->radius);
        bullet->shapes.emplace_back(radius);
        btVector3 inertia;
        bullet->shapes.back().calculateLocalInertia(btScalar(sphere->mass), inertia);
        bullet->bodies.emplace_back(btScalar(sphere->mass), nullptr, &bullet->shapes.back(),
                                    inertia);
        btRigidBody &body = bullet->bodies.back();
        body.setCenterOfMassTransform(
            btTransform(btQuaternion::getIdentity(), vector_of(sphere->position)));
        body.setLinearVelocity(vector_of(sphere->velocity));
        body.setAngularVelocity(vector_of(sphere->spin));
        /* Bullet multiplies the two bodies' figures. */
        body.setRestitution(btScalar(std::sqrt(BENCH_RESTITUTION)));
        body.setFriction(btScalar(std::sqrt(BENCH_FRICTION)));
        body.setFlags(0); /* a sphere needs no gyroscopic term */
        body.setActivationState(DISABLE_DEACTIVATION);
        if (stuff->variant == CONTINUOUS) {
            body.setCcdMotionThreshold(radius / 2);
            body.setCcdSweptSphereRadius(radius * btScalar(0.9));
        }
        bullet->world.addRigidBody(&body);
    }
    bullet->tree.optimize();
    return bullet;
}

void velocity(void *context, uint32_t index, double result[3])
{
    for (int axis = 0; axis < 3; axis++) {
        result[axis] = static_cast<Bullet *>(context)->bodies[index].getLinearVelocity()[axis];
    }
}

uint32_t step(void *context)
{
    auto *bullet = static_cast<Bullet *>(context);
    bullet->world.stepSimulation(btScalar(BENCH_STEP_S), 0);
    for (uint32_t i = 0; i < bullet->stuff.count; i++) {
        const btVector3 &at = bullet->bodies[i].getCenterOfMassPosition();
        const double position[3] = {at.x(), at.y(), at.z()};
        double v[3];
        velocity(bullet, i, v);
        if (reflect_at_boundary(position, v,
                                bullet->stuff.boundary - bullet->stuff.spheres[i].radius) != 0) {
            bullet->bodies[i].setLinearVelocity(vector_of(v));
        }
    }
    uint32_t collisions = 0;
    for (int i = 0; i < bullet->dispatcher.getNumManifolds(); i++) {
        const btPersistentManifold *pair = bullet->dispatcher.getManifoldByIndexInternal(i);
        collisions +=
            pair->getNumContacts() > 0 && pair->getContactPoint(0).getAppliedImpulse() > 0 ? 1 : 0;
    }
    return collisions;
}

void destroy(void *context)
{
    delete static_cast<Bullet *>(context);
}

} // namespace

const Engine BULLET_ENGINE = {
    "Bullet", {"tree", "tree, deferred", "tree, continuous"}, create, step, velocity, destroy};
