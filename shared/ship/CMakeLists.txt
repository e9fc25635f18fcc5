dogfight_library(
    SOURCES airframe.c allocator.c awkward.c banks.c best_fit.c blueprint.c catalogue.c
            cell_index.c classes.c clusters.c design.c grid.c mass.c report.c simplex.c stock.c
    USES shared_math)
