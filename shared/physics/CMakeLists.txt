dogfight_library(
    SOURCES active_set.c ballast.c bodies.c broad_phase.c budget.c coasting.c collisions.c contact.c
            corridors.c cube_contact.c gravity.c halting.c hull_contact.c impact.c impact_queue.c kepler.c
            orbits.c packed_grid.c pair.c path.c physics.c resolution.c resting.c rotation.c
            solver.c sweep.c
    USES shared_ship)
