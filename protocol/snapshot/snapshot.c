#include "protocol/snapshot/snapshot.h"

#include "protocol/snapshot/quantise.h"

/* Steps per unit. */
#define POSITION_SCALE 1024.0
#define VELOCITY_SCALE 512.0
#define ORIENTATION_SCALE 16384.0
#define SPIN_SCALE 2048.0

static void code_flight(BitStream *stream, FlightState *flight, ReloadCoder *code_reloads)
{
    Motion *grid = &flight->grid;
    grid->position = vector_code(stream, grid->position, POSITION_SCALE, 21);
    grid->velocity = vector_code(stream, grid->velocity, VELOCITY_SCALE, 16);
    int32_t orientation[4];
    quantise_rotation(grid->orientation, ORIENTATION_SCALE, orientation);
    bits_signed_array(stream, orientation, 4, 14, STEP_LIMIT);
    grid->orientation = rotation_from_steps(orientation);
    grid->spin = vector_code(stream, grid->spin, SPIN_SCALE, 10);

    const uint32_t fuel =
        bits_fixed(stream, (uint32_t)quantise(flight->fuel_share, UINT16_MAX), 16);
    flight->fuel_share = (double)fuel / UINT16_MAX;
    code_reloads(stream, flight->reload);
    flight->landed = bits_flag(stream, flight->landed);
}

void snapshot_header_code(BitStream *stream, SnapshotHeader *header, ReloadCoder *code_reloads)
{
    header->has_echo = bits_flag(stream, header->has_echo);
    if (header->has_echo) {
        header->echoed_stamp_ms = (uint16_t)bits_fixed(stream, header->echoed_stamp_ms, 16);
        header->echo_age = bits_number(stream, header->echo_age, 1, MAX_ECHO_AGE);
    }
    header->loss_percent = bits_number(stream, header->loss_percent, 2, 100);
    header->throttled = bits_flag(stream, header->throttled);
    header->has_ship = bits_flag(stream, header->has_ship);
    if (header->has_ship) {
        code_flight(stream, &header->flight, code_reloads);
    } else {
        header->respawn_ticks = bits_number(stream, header->respawn_ticks, 0, UINT32_MAX);
    }
}
