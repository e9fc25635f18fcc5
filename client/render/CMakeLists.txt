dogfight_library(
    SOURCES craft.c film.c gpu.c mesh.c model_store.c part_meshes.c planets.c quality.c renderer.c
        rock_meshes.c sky.c stage.c
    USES client_assets client_view shared_game glad)
