dogfight_library(
    SOURCES biomes.c canopy.c craft.c disc.c film.c gpu.c grain.c ground.c mesh.c model_store.c
        occluders.c palette.c part_meshes.c portraits.c quality.c renderer.c shade_map.c shadows.c
        sky.c stage.c underlay.c
    USES client_assets client_view shared_game glad)
