dogfight_find_library(SQLITE sqlite3>=3.24)
dogfight_library(SOURCES sqlite_store.c USES server_ladder PkgConfig::SQLITE)
