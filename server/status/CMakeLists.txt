dogfight_library(SOURCES announce.c queries.c status_json.c vitals.c USES protocol_hub server_core)
target_compile_definitions(server_status PRIVATE DOGFIGHT_VERSION="${PROJECT_VERSION}")
