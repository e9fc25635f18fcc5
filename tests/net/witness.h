/* Keeps what a guest drew in each frame, and judges it once the server has reached that instant. */
#pragma once

#include "tests/net/rig.h"
#include "tests/net/samples.h"
#include "tests/net/truth.h"

typedef struct {
    SeatId seat;
    uint32_t life;
    Motion grid;
} DrawnShip;

/* The ships within 500 m of the guest's own or the one it follows, and what was nearly on it. */
typedef struct {
    double tick;
    double correction; /* m, if a snapshot came with this frame; else below 0 */
    LIST_OF(DrawnShip) ships;
    LIST_OF(SceneShot) shots;
    LIST_OF(SceneAsteroid) asteroids;
} Frame;

typedef struct {
    Samples own_errors, corrections, distances, angles, jumps, delays_s;
    double rewind_s;
} Findings;

void findings_free(Findings *findings);

typedef struct {
    Guest *guest;
    SeatId focus;
    Frame frames[128];
    uint64_t drawn, judged; /* frames so far */
    uint64_t snapshots;
    Findings *findings;
} Witness;

/* Takes over the guest's hook. It must be playing. */
Witness *witness_create(Guest *guest, SeatId focus, Findings *findings);
void witness_destroy(Witness *witness);

/* After every step. */
void witness_judge(Witness *witness, const Truth *truth);

/* The last frame that was drawn before the instant, or NULL. */
const Frame *witness_frame_before(const Witness *witness, double tick);
