dogfight_library(SOURCES browser.c query.c USES protocol_messages protocol_datagram)
