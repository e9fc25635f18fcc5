#include "tests/net/future.h"

#include <stdio.h>
#include <string.h>

#include "protocol/snapshot/objective.h"
#include "protocol/versions/protocol.h"
#include "protocol/versions/v2/messages.h"

enum {
    FUTURE_PAINT = 42,
    FUTURE_CAUSE = 9,
    FUTURE_RECORD = 23,
    FUTURE_INCIDENT = 11,
    FUTURE_THREAT = 7,
};

Objective future_objective(double tick)
{
    return (Objective){"Freighter",       {tick * TICK_SECONDS * 30, 900, 0},
                       {30, 0, 0},        60,
                       (Team)FUTURE_TEAM, .progress = 0.4};
}

static void write_new_keys(Fields *fields)
{
    for (int i = 0; i < 20; i++) {
        char key[16];
        snprintf(key, sizeof key, "later_%d", i);
        field_vector(fields, key, VEC3_UP, 1);
    }
}

static void write_part(Fields *fields, void *subject)
{
    PartFigures *part = subject;
    char shape[32];
    snprintf(shape, sizeof shape, "%s",
             strcmp(part->name, "gyro") == 0 ? "torus" : SHAPE_NAMES[part->shape]);
    field_text(fields, "name", part->name, sizeof part->name);
    field_text(fields, "shape", shape, sizeof shape);
    field_real(fields, "torque", 1e6, 0, 1e9);
    describe_part_figures(fields, part);
}

static void write_rules(Fields *fields, void *subject)
{
    Rules rules = *(Rules *)subject;
    PartFigures *parts = rules.catalogue.parts;
    for (uint32_t type = rules.catalogue.count; type <= FUTURE_PART; type++) {
        parts[type] = parts[PART_HULL];
        parts[type].dry_mass *= 1.5;
        snprintf(parts[type].name, sizeof parts[type].name, "gyro");
    }
    field_list(fields, "parts",
               (MapList){parts, sizeof *parts, FUTURE_PART + 1, .describe = write_part});
    describe_rule_figures(fields, &rules);
    write_new_keys(fields);
}

static void write_team(Fields *fields, void *subject)
{
    TeamLivery *team = subject;
    field_text(fields, "name", team->name, sizeof team->name);
    field_count(fields, "colour", team->colour, 0, UINT32_MAX);
    write_new_keys(fields);
}

static void write_mode(Fields *fields, void *subject)
{
    (void)subject;
    TeamLivery teams[FUTURE_TEAM] = {{"red", 0xff0000},
                                     {"gold", 0xffcc00},
                                     {"teal", 0x008080},
                                     {"grey", 0x808080},
                                     {"green", 0x00ff00}};
    field_text(fields, "name", (char[]){"convoy"}, 0);
    field_text(fields, "goal", (char[]){"See the freighter home."}, 0);
    field_text(fields, "unit", (char[]){"tonnes"}, 0);
    field_list(fields, "teams",
               (MapList){teams, sizeof *teams, FUTURE_TEAM, .describe = write_team});
}

static void describe_round(Fields *fields, void *subject)
{
    Round round = *(Round *)subject;
    round.team_scores[FUTURE_TEAM] = FUTURE_SCORE;
    round.phase = round.phase == ROUND_FIGHT ? (RoundPhase)6 : round.phase; /* sudden death */
    v2_describe_round(fields, fields_reading(fields) ? subject : &round);
}

static void describe_welcome(Fields *fields, void *subject)
{
    Welcome *welcome = subject;
    if (fields_reading(fields)) {
        v2_describe_welcome(fields, welcome);
        return;
    }
    write_new_keys(fields);
    describe_welcome_counts(fields, welcome);
    field_count(fields, "epoch", welcome->epoch, 0, UINT32_MAX);
    field_count(fields, "rules_version", FUTURE_RULES_VERSION, 0, UINT32_MAX);
    field_map(fields, "rules", write_rules, &welcome->rules);
    field_map(fields, "mode", write_mode, NULL);
    field_map(fields, "round", describe_round, &welcome->round);
    field_map(fields, "sky", describe_sky, &welcome->sky);
}

static void describe_future_seat(Fields *fields, void *subject)
{
    SeatNews news = *(SeatNews *)subject;
    news.team = news.bot ? (Team)FUTURE_TEAM : news.team;
    news.score = news.bot ? FUTURE_SCORE : news.score;
    v2_describe_seat(fields, fields_reading(fields) ? subject : &news);
}

static void describe_future_blueprint(Fields *fields, void *subject)
{
    BlueprintNews news = *(BlueprintNews *)subject;
    for (Part *part = news.design.parts; part < news.design.parts + news.design.part_count;
         part++) {
        if (part->type == PART_HULL) {
            *part = (Part){part->at, FUTURE_PART, .paint = FUTURE_PAINT};
        }
    }
    describe_blueprint(fields, fields_reading(fields) ? subject : &news);
}

static void describe_future_death(Fields *fields, void *subject)
{
    Death death = *(Death *)subject;
    death.cause = (DeathCause)FUTURE_CAUSE;
    describe_death(fields, fields_reading(fields) ? subject : &death);
}

static uint64_t snapshot_tick; /* of the last that was sent */

static void describe_snapshot(Fields *fields, void *subject)
{
    MESSAGE_KINDS[MESSAGE_SNAPSHOT].describe(fields, subject);
    snapshot_tick = fields_reading(fields) ? snapshot_tick : ((Packet *)subject)->tick;
}

static void write_new_bits(BitStream *block, void *subject)
{
    (void)subject;
    bits_fixed(block, 0x15a3, 13);
}

static void code_extension(BitStream *stream)
{
    if (bits_reading(stream)) {
        PROTOCOL_2.code_extension(stream);
    } else {
        bits_block(stream, write_new_bits, NULL);
    }
}

static void write_later_fight(BitStream *block, void *subject)
{
    bits_flag(block, false); /* no reloads */
    bits_number(block, 0, 1, 0);
    bits_optional(block, NO_SEAT, 0, 0);
    bits_number(block, FUTURE_THREAT, 0, UINT32_MAX);
    bits_number(block, NOT_DISABLED, 0, 0);
    bits_number(block, 0, 0, 0);
    write_new_bits(block, subject);
}

static void code_header(BitStream *stream, SnapshotHeader *header)
{
    if (bits_reading(stream)) {
        PROTOCOL_2.code_header(stream, header);
        return;
    }
    header->combat = COMBAT_STATUS_CALM;
    memset(header->flight.reload[1], 0, sizeof header->flight.reload[1]);
    PROTOCOL_2.code_header(stream, header);
    stream->position--; /* takes back the block, which that left empty */
    bits_block(stream, write_later_fight, NULL);
    PROTOCOL_2.code_record_type(stream, (RecordType)FUTURE_RECORD);
    code_extension(stream);
    PROTOCOL_2.code_record_type(stream, RECORD_OBJECTIVE);
    objective_code(stream, &(ObjectiveRecord){1, 0, future_objective((double)snapshot_tick)});
}

static void code_incident(BitStream *stream, Incident *incident, uint64_t tick,
                          const Population *population)
{
    if (!bits_reading(stream) && incident->type == INCIDENT_PART_LOST) {
        incident->type = (IncidentType)FUTURE_INCIDENT;
    }
    PROTOCOL_2.code_incident(stream, incident, tick, population);
    if (!bits_reading(stream) && incident->type != INCIDENT_HIT) {
        stream->position--; /* takes back the block, which that left empty */
        code_extension(stream);
    }
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming):
 * the linker's name */
const Protocol *__wrap_protocol_of_version(uint32_t version);

const Protocol *__wrap_protocol_of_version(uint32_t version)
{
    static Protocol future;
    future = PROTOCOL_2;
    future.messages[MESSAGE_WELCOME] = describe_welcome;
    future.messages[MESSAGE_ROUND] = describe_round;
    future.messages[MESSAGE_SEAT] = describe_future_seat;
    future.messages[MESSAGE_BLUEPRINT] = describe_future_blueprint;
    future.messages[MESSAGE_DEATH] = describe_future_death;
    future.messages[MESSAGE_SNAPSHOT] = describe_snapshot;
    future.code_header = code_header;
    future.code_incident = code_incident;
    future.code_extension = code_extension;
    return version == 2 ? &future : NULL;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */
