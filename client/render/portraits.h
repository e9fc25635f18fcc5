/* Pictures of ships, kept in the tiles of one texture. Each is painted once, and stays until its
 * tile is the one that has gone longest unseen. No OpenGL here: the renderer does the painting. */
#pragma once

#include "client/render/stage.h"
#include "shared/ship/design.h"

enum {
    PORTRAIT_WIDTH = 384, /* texels: about twice what a card shows, which smooths the edges */
    PORTRAIT_HEIGHT = 256,
    PORTRAITS_ACROSS = 5,
    PORTRAIT_COUNT = PORTRAITS_ACROSS * PORTRAITS_ACROSS - 1,
    CLOSE_UP_TILE = PORTRAIT_COUNT, /* the last is painted over and over */
    MOST_SITTINGS = 3, /* in a frame, which bounds what any number of ships can cost it */
    NO_PORTRAIT = -1,
};

/* A ship that waits to be painted. */
typedef struct {
    int tile;
    Design design;
    double turn; /* rad, about its vertical */
} Sitting;

/* Parts in any state, from any side. */
typedef struct {
    Camera camera;
    uint16_t count; /* 0 once it is painted */
    Model models[DESIGN_MAX_PARTS];
    Prop props[DESIGN_MAX_PARTS];
} CloseUp;

/* Zeroed is empty. */
typedef struct {
    uint64_t keys[PORTRAIT_COUNT];
    uint64_t seen[PORTRAIT_COUNT]; /* the count of requests when each was last asked for */
    uint64_t requests;
    Sitting sittings[MOST_SITTINGS];
    uint32_t sitting_count;
    CloseUp close_up;
} Portraits;

/* The tile that will show the design when this frame is drawn, or NO_PORTRAIT until a later one.
 * A frame may ask for PORTRAIT_COUNT at most. */
int portraits_request(Portraits *portraits, const Design *design, double turn);

/* Aims at the middle of the outline of parts with those centres, and backs off until it is all in
 * the picture. */
Camera portrait_camera(const Vec3 *centres, uint32_t count, Quat view);

/* Fills a stage with the whole ship, seen from ahead and above. Light it, and then free it. */
Stage sitting_stage(const Sitting *sitting);
Stage close_up_stage(const CloseUp *close_up);
