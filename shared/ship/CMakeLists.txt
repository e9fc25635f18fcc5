dogfight_library(
    SOURCES airframe.c allocator.c articulation.c awkward.c banks.c best_fit.c blueprint.c
            catalogue.c cell_index.c classes.c clusters.c deck_plan.c design.c grid.c mass.c
            raider_designs.c report.c simplex.c stock.c
    USES shared_math)
