#include "protocol/versions/v2/messages.h"

#include "protocol/snapshot/objective.h"
#include "shared/game/modes/mode.h"

static void describe_part_type(Fields *fields, void *subject)
{
    PartFigures *part = subject;
    if (fields_reading(fields)) {
        *part = (PartFigures){"part", SHAPE_BLOCK, .dry_mass = 200, .health = 90,
                              .joining_faces = ALL_FACES};
    }
    field_label(fields, "name", part->name, sizeof part->name);
    part->shape = (PartShape)field_name(fields, "shape", part->shape, SHAPE_NAMES, SHAPE_BLOCK);
    describe_part_figures(fields, part);
}

static void describe_rules(Fields *fields, void *subject)
{
    Rules *rules = subject;
    Catalogue *catalogue = &rules->catalogue;
    catalogue->count = field_list(fields, "parts",
                                  (MapList){catalogue->parts, sizeof(PartFigures), catalogue->count,
                                            1, MAX_PART_TYPES, .describe = describe_part_type});
    describe_rule_figures(fields, rules);
    field_map(fields, "round", describe_round_limits, &rules->round);
}

bool rules_check(const Rules *rules, Error *error)
{
    Rules copy = *rules;
    msgpack_sbuffer bytes = {0};
    fields_write(&bytes, describe_rules, &copy);
    const bool in_range = fields_take(&(Bytes){(const uint8_t *)bytes.data, bytes.size},
                                      describe_rules, &copy, error);
    msgpack_sbuffer_destroy(&bytes);
    return in_range || error_prefix(error, "rules");
}

static void describe_team(Fields *fields, void *subject)
{
    TeamLivery *team = subject;
    if (fields_reading(fields)) {
        *team = (TeamLivery){"team", 0xc0c0c0};
    }
    field_label(fields, "name", team->name, sizeof team->name);
    team->colour = field_count(fields, "colour", team->colour, 0, UINT32_MAX);
}

static void describe_mode(Fields *fields, void *subject)
{
    ModeBriefing *mode = subject;
    if (fields_reading(fields)) {
        *mode = (ModeBriefing){.name = "deathmatch", .unit = "points"};
    }
    field_label(fields, "name", mode->name, sizeof mode->name);
    field_label(fields, "goal", mode->goal, sizeof mode->goal);
    field_label(fields, "unit", mode->unit, sizeof mode->unit);
    mode->team_count =
        field_list(fields, "teams",
                   (MapList){&mode->teams[1], sizeof(TeamLivery), mode->team_count, 0,
                             MAX_TEAMS - 1, .describe = describe_team, .drops_excess = true});
}

/* As the records of snapshots, one after another. */
static void describe_objectives(Fields *fields, Objectives *objectives)
{
    if (fields_reading(fields)) {
        const Bytes bits = field_bytes(fields, "objectives", (Bytes){0}, SIZE_MAX);
        BitStream stream = bits_reader(bits.data, bits.size);
        for (ObjectiveRecord record = {.count = bits.size > 0}; record.index < record.count;
             record.index++) {
            objective_code(&stream, &record);
            objectives_take(objectives, &record);
        }
        if (stream.failed) {
            fields_reject(fields, "objectives", "whole records");
        }
        return;
    }
    uint8_t buffer[MAX_OBJECTIVES * MAX_OBJECTIVE_SIZE];
    BitStream stream = bits_writer(buffer, sizeof buffer);
    for (uint32_t i = 0; i < objectives->count; i++) {
        objective_code(&stream, &(ObjectiveRecord){objectives->count, i, objectives->items[i]});
    }
    field_bytes(fields, "objectives", (Bytes){buffer, bits_size(&stream)}, sizeof buffer);
}

void v2_describe_welcome(Fields *fields, void *subject)
{
    Welcome *welcome = subject;
    if (fields_reading(fields)) {
        welcome->rules = rules_classic(); /* so a rule that the server has never heard of is off */
    }
    describe_welcome_counts(fields, welcome);
    welcome->epoch = field_count(fields, "epoch", welcome->epoch, 0, UINT32_MAX);
    welcome->rules_version =
        field_count(fields, "rules_version", welcome->rules_version, 0, UINT32_MAX);
    field_map(fields, "rules", describe_rules, &welcome->rules);
    field_map(fields, "mode", describe_mode, &welcome->mode);
    describe_objectives(fields, &welcome->objectives);
    field_map(fields, "round", v2_describe_round, &welcome->round);
    field_map(fields, "sky", describe_sky, &welcome->sky);
    if (fields_reading(fields)) {
        welcome->rules.round.mode = mode_nearest(&welcome->mode);
    }
}

static void describe_team_score(Fields *fields, void *subject)
{
    uint32_t *score = subject;
    *score = field_count(fields, "score", *score, 0, UINT32_MAX);
}

void v2_describe_round(Fields *fields, void *subject)
{
    Round *round = subject;
    uint32_t scoring_teams = MAX_TEAMS - 1;
    while (scoring_teams > 0 && round->team_scores[scoring_teams] == 0) {
        scoring_teams--;
    }
    describe_round_clock(fields, round);
    field_list(fields, "teams",
               (MapList){&round->team_scores[1], sizeof(uint32_t), scoring_teams, 0, MAX_TEAMS - 1,
                         .describe = describe_team_score, .drops_excess = true});
    describe_round_winner(fields, round);
}

void v2_describe_seat(Fields *fields, void *subject)
{
    SeatNews *news = subject;
    describe_seat(fields, news);
    news->score = field_count(fields, "score", news->score, 0, UINT32_MAX);
}
