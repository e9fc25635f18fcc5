#include "protocol/replay/steps.h"

#include <string.h>

#include "protocol/replay/block.h"
#include "protocol/wire/bits.h"
#include "shared/game/match.h"

enum {
    MAX_PILOT_SIZE = 64, /* bytes, with every field at its longest */
    MAX_REQUESTS = 4 * MATCH_MAX_SEATS,
};

typedef struct {
    Bytes pilots;
    uint8_t checksums[2 * SUBSYSTEM_COUNT];
    uint32_t request_count; /* their records follow */
} StepRecord;

typedef struct {
    Request request;
    Design design;
} RequestRecord;

StepTrack step_track_create(uint32_t seat_count)
{
    return (StepTrack){.seat_count = seat_count,
                       .pilots = memory_allocate(seat_count, sizeof(PilotInput)),
                       .bits = memory_allocate(seat_count, MAX_PILOT_SIZE)};
}

void step_track_free(StepTrack *track)
{
    free(track->pilots);
    free(track->bits);
    free(track->requests.items);
    free(track->designs.items);
}

static void describe_step(Fields *fields, void *subject)
{
    StepRecord *step = subject;
    step->pilots = field_bytes(fields, "p", step->pilots, (size_t)MATCH_MAX_SEATS * MAX_PILOT_SIZE);
    field_exact_bytes(fields, "c", step->checksums, sizeof step->checksums);
    step->request_count = field_count(fields, "r", step->request_count, 0, MAX_REQUESTS);
}

static void describe_request(Fields *fields, void *subject)
{
    RequestRecord *record = subject;
    Request *request = &record->request;
    request->type =
        (RequestType)field_count(fields, "type", request->type, 0, REQUEST_TYPE_COUNT - 1);
    request->seat = field_optional_index(fields, "seat", request->seat, MATCH_MAX_SEATS);
    request->team = (Team)field_count(fields, "team", request->team, 0, TEAM_COUNT - 1);
    if (request_has_design(request->type)) {
        field_map(fields, "design", describe_design, &record->design);
    } else if (request->type == REQUEST_ROUND_RULES) {
        RoundRules *rules = &request->round_rules;
        rules->mode = (Mode)field_count(fields, "mode", rules->mode, 0, MODE_COUNT - 1);
        describe_round_limits(fields, rules);
    } else if (request->type == REQUEST_LEAVE) {
        request->absent_ticks = field_count(fields, "absent", request->absent_ticks, 0, UINT32_MAX);
    } else if (request->type == REQUEST_SCORE) {
        ScoreCard *card = &request->card;
        card->score = field_count(fields, "score", card->score, 0, UINT32_MAX);
        card->kills = field_count(fields, "kills", card->kills, 0, UINT32_MAX);
        card->deaths = field_count(fields, "deaths", card->deaths, 0, UINT32_MAX);
        card->assists = field_count(fields, "assists", card->assists, 0, UINT32_MAX);
    } else if (request->type == REQUEST_LAUNCH) {
        Placement *placement = &request->placement;
        placement->position = field_vector(fields, "position", placement->position, 1e6);
        placement->velocity = field_vector(fields, "velocity", placement->velocity, 1e4);
        placement->heading = field_vector(fields, "heading", placement->heading, 1e6);
    } else if (request->type == REQUEST_SHIP_LIMITS) {
        request->max_parts = field_count(fields, "max_parts", request->max_parts, 1, UINT32_MAX);
        request->max_cost = field_count(fields, "max_cost", request->max_cost, 0, UINT32_MAX);
    }
}

static void code_axes(BitStream *stream, int16_t last[3], const int16_t next[3], unsigned order)
{
    if (bits_flag(stream, memcmp(last, next, 3 * sizeof *last) != 0)) {
        for (int i = 0; i < 3; i++) {
            const int32_t value =
                last[i] + bits_signed(stream, next[i] - last[i], order, UINT16_MAX);
            stream->failed |= value < INT16_MIN || value > INT16_MAX;
            last[i] = (int16_t)(stream->failed ? 0 : value);
        }
    }
}

/* Turns `last` into the next input, which a reader does not need to give. */
static void code_pilot(BitStream *stream, PilotInput *last, PilotInput next)
{
    code_axes(stream, last->move, next.move, 6);
    code_axes(stream, last->turn, next.turn, 6);
    code_axes(stream, last->aim, next.aim, 7);
    last->groups ^= (uint16_t)bits_number(stream, last->groups ^ next.groups, 0, UINT16_MAX);
    last->target ^= (uint16_t)bits_number(stream, last->target ^ next.target, 0, UINT16_MAX);
    last->assist = bits_flag(stream, next.assist);
    last->fire = bits_flag(stream, next.fire);
    last->self_destruct = bits_flag(stream, next.self_destruct);
    last->fire_second = bits_flag(stream, next.fire_second);
    last->boost = bits_flag(stream, next.boost);
    last->standby = bits_flag(stream, next.standby);
    last->hold ^= (uint8_t)bits_number(stream, last->hold ^ next.hold, 0, UINT8_MAX);
    last->hold_value ^=
        (uint16_t)bits_number(stream, last->hold_value ^ next.hold_value, 0, UINT16_MAX);
}

void step_write(StepTrack *track, const TickInputs *inputs, Checksums checksums,
                msgpack_sbuffer *records)
{
    BitStream stream = bits_writer(track->bits, (size_t)track->seat_count * MAX_PILOT_SIZE);
    for (SeatId seat = 0; seat < track->seat_count; seat++) {
        code_pilot(&stream, &track->pilots[seat], inputs->pilots[seat]);
    }
    StepRecord step = {{track->bits, bits_size(&stream)}, {0}, inputs->request_count};
    for (size_t i = 0; i < SUBSYSTEM_COUNT; i++) {
        store_little_endian(&step.checksums[2 * i], checksums.of[i], 2);
    }
    fields_write(records, describe_step, &step);
    for (uint32_t i = 0; i < inputs->request_count; i++) {
        RequestRecord record = {.request = inputs->requests[i]};
        if (request_has_design(record.request.type)) {
            record.design = *record.request.design;
        }
        fields_write(records, describe_request, &record);
    }
}

static bool take_request(StepTrack *track, Bytes *records, Error *error)
{
    RequestRecord record = {0};
    if (!fields_take(records, describe_request, &record, error)) {
        return false;
    }
    const RequestType type = record.request.type;
    if (request_has_seat(type) && record.request.seat >= track->seat_count) {
        return error_set(error, "a request names no seat of this match");
    }
    LIST_APPEND(track->requests, record.request);
    LIST_APPEND(track->designs, record.design);
    return !request_has_design(type) || design_check(&record.design, error);
}

bool step_take(StepTrack *track, Bytes *records, TickInputs *inputs, Checksums *checksums,
               Error *error)
{
    StepRecord step = {0};
    if (!fields_take(records, describe_step, &step, error)) {
        return false;
    }
    BitStream stream = bits_reader(step.pilots.data, step.pilots.size);
    for (SeatId seat = 0; seat < track->seat_count; seat++) {
        code_pilot(&stream, &track->pilots[seat], (PilotInput){0});
    }
    for (size_t i = 0; i < SUBSYSTEM_COUNT; i++) {
        checksums->of[i] = (uint16_t)load_little_endian(&step.checksums[2 * i], 2);
    }
    track->requests.count = track->designs.count = 0;
    for (uint32_t i = 0; i < step.request_count; i++) {
        if (!take_request(track, records, error)) {
            return false;
        }
    }
    for (uint32_t i = 0; i < step.request_count; i++) {
        track->requests.items[i].design = &track->designs.items[i];
    }
    *inputs = (TickInputs){track->pilots, track->requests.items, step.request_count, NULL};
    return !stream.failed || error_set(error, "the inputs are cut short or out of range");
}
