dogfight_library(SOURCES eigen.c mat3.c mat4.c quat.c random.c trig.c USES shared_base m)
