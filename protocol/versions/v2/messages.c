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
    part->plating = (uint16_t)field_count(fields, "plating", part->plating, 0, UINT16_MAX);
    part->cover = (uint16_t)field_count(fields, "cover", part->cover, 0, UINT16_MAX);
    part->missiles = (uint8_t)field_count(fields, "missiles", part->missiles, 0, UINT8_MAX);
    part->pierce_depth = field_real(fields, "pierce", part->pierce_depth, 0, 1e4);
    part->blast_radius = field_real(fields, "blast", part->blast_radius, 0, 1e4);
    part->tracking_range = field_real(fields, "tracking", part->tracking_range, 0, 1e5);
}

static void describe_boost(Fields *fields, void *subject)
{
    BoostRules *boost = subject;
    boost->thrust = field_real(fields, "thrust", boost->thrust, 1, 100);
    boost->thirst = field_real(fields, "thirst", boost->thirst, 0, 1e4);
}

/* All are zero where there are no missiles. One with no fuel is never guided, so nothing is divided
 * by those zeros. */
static void describe_missile(Fields *fields, void *subject)
{
    MissileRules *missile = subject;
    missile->fuel = field_real(fields, "fuel", missile->fuel, 0, 1e7);
    const double least = missile->fuel > 0 ? 1 : 0;
    missile->dry_mass = field_real(fields, "mass", missile->dry_mass, least, 1e7);
    missile->thrust = field_real(fields, "thrust", missile->thrust, 0, 1e9);
    missile->exhaust_speed = field_real(fields, "exhaust", missile->exhaust_speed, least, 1e9);
    missile->closing_speed = field_real(fields, "closing_speed", missile->closing_speed, 0, 1e5);
    missile->lock_range = field_real(fields, "lock_range", missile->lock_range, 0, 1e6);
    missile->lock_cone = field_real(fields, "lock_cone", missile->lock_cone, 0, 90 * DEGREE);
    missile->lock_ticks = field_count(fields, "lock", missile->lock_ticks, 0, UINT32_MAX);
}

static void describe_arena(Fields *fields, void *subject)
{
    ArenaRules *arena = subject;
    arena->star_strength = field_real(fields, "star", arena->star_strength, 0, 1e20);
    arena->scale = field_real(fields, "scale", arena->scale, 0, 1e3);
    arena->surface_gravity = field_real(fields, "gravity", arena->surface_gravity, 0, 1e3);
    arena->pair_separation = field_real(fields, "pair", arena->pair_separation, 0, 1e6);
    arena->belts = field_flag(fields, "belts", arena->belts);
    arena->shelter_height = field_real(fields, "shelter", arena->shelter_height, 0, 1e6);
    arena->boil_off = field_real(fields, "boil_off", arena->boil_off, 0, 1);
}

/* Those that the classic rules have switched off. */
static void describe_combat_rules(Fields *fields, Rules *rules)
{
    Catalogue *catalogue = &rules->catalogue;
    catalogue->clear_exhausts = field_flag(fields, "clear_exhausts", catalogue->clear_exhausts);
    catalogue->fire_groups = field_flag(fields, "fire_groups", catalogue->fire_groups);
    catalogue->most_plating =
        (uint16_t)field_count(fields, "most_plating", catalogue->most_plating, 0, UINT16_MAX);
    field_map(fields, "boost", describe_boost, &rules->boost);
    field_map(fields, "missile", describe_missile, &rules->missile);
    rules->mending_pause_ticks =
        field_count(fields, "mending_pause", rules->mending_pause_ticks, 0, UINT32_MAX);
    rules->disabled_ticks = field_count(fields, "disabled", rules->disabled_ticks, 0, UINT32_MAX);
    rules->kill_assist_share = field_real(fields, "kill_assist", rules->kill_assist_share, 0, 1);
}

static void describe_rules(Fields *fields, void *subject)
{
    Rules *rules = subject;
    Catalogue *catalogue = &rules->catalogue;
    catalogue->count = field_list(fields, "parts",
                                  (MapList){catalogue->parts, sizeof(PartFigures), catalogue->count,
                                            1, MAX_PART_TYPES, .describe = describe_part_type});
    describe_rule_figures(fields, rules);
    describe_combat_rules(fields, rules);
    field_map(fields, "arena", describe_arena, &rules->arena);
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
    field_label(fields, "stage", mode->stage, sizeof mode->stage);
    mode->cooperative = field_flag(fields, "cooperative", mode->cooperative);
    mode->timed = field_flag(fields, "timed", mode->timed);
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
    /* Most modes have none of these, and their scores may be sent every second. */
    if (fields_reading(fields) || round->stage > 0 || round->course[0] != '\0' ||
        round->news[0] != '\0' || round->salvage > 0) {
        round->stage = field_count(fields, "stage", round->stage, 0, UINT32_MAX);
        field_label(fields, "course", round->course, sizeof round->course);
        field_label(fields, "news", round->news, sizeof round->news);
        round->salvage = field_count(fields, "salvage", round->salvage, 0, UINT32_MAX);
    }
}

/* An audience that this version does not know is narrower than everyone. */
void v2_describe_chat(Fields *fields, void *subject)
{
    Chat *chat = subject;
    describe_chat(fields, chat);
    if (fields_reading(fields) || chat->audience != AUDIENCE_EVERYONE) {
        chat->audience =
            (Audience)field_kind(fields, "to", chat->audience, AUDIENCE_COUNT, AUDIENCE_TEAM);
    }
}

static void describe_stats(Fields *fields, void *subject)
{
    CombatStats *stats = subject;
    stats->damage = field_count(fields, "damage", stats->damage, 0, UINT32_MAX);
    stats->damage_taken = field_count(fields, "taken", stats->damage_taken, 0, UINT32_MAX);
    stats->shots = field_count(fields, "shots", stats->shots, 0, UINT32_MAX);
    stats->hits = field_count(fields, "hits", stats->hits, 0, UINT32_MAX);
    stats->parts = field_count(fields, "parts", stats->parts, 0, UINT32_MAX);
    stats->streak = field_count(fields, "streak", stats->streak, 0, UINT32_MAX);
    stats->longest_hit = field_count(fields, "longest", stats->longest_hit, 0, UINT32_MAX);
    stats->final = field_flag(fields, "final", stats->final);
    stats->honours = field_count(fields, "honours", stats->honours, 0, UINT32_MAX);
}

void v2_describe_seat(Fields *fields, void *subject)
{
    SeatNews *news = subject;
    describe_seat(fields, news);
    news->score = field_count(fields, "score", news->score, 0, UINT32_MAX);
    news->assists = field_count(fields, "assists", news->assists, 0, UINT32_MAX);
    describe_sharing(fields, &news->shares_ship);
    StageProgress *progress = &news->progress;
    if (fields_reading(fields) || progress->stage > 0 || progress->start_tick > 0) {
        progress->stage = field_count(fields, "stage", progress->stage, 0, UINT32_MAX);
        progress->start_tick = field_whole(fields, "start", progress->start_tick, 0, MAX_TICK);
        progress->time_ticks = field_count(fields, "time", progress->time_ticks, 0, UINT32_MAX);
    }
    if (fields_reading(fields) || !combat_stats_are_blank(&news->stats)) {
        field_map(fields, "stats", describe_stats, &news->stats);
    }
}
