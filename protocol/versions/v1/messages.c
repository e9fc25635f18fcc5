/* Each works on a copy, made plain enough to write. What is read is then filled out to the model.
 */
#include "protocol/versions/v1/messages.h"

#include <stdio.h>

#include "protocol/versions/v1/nearest.h"
#include "protocol/wire/text.h"
#include "shared/game/modes/mode.h"

static void describe_round_rules(Fields *fields, void *subject)
{
    Welcome *welcome = subject;
    const uint32_t mode = field_count(fields, "mode", v1_mode(&welcome->mode), 0, V1_MODES - 1);
    if (fields_reading(fields)) {
        welcome->rules.round.mode = mode == V1_DEATHMATCH ? MODE_DEATHMATCH : MODE_TEAMS;
        welcome->mode = mode_briefing(welcome->rules.round.mode);
    }
    describe_round_limits(fields, &welcome->rules.round);
}

static void describe_rules(Fields *fields, void *subject)
{
    Welcome *welcome = subject;
    field_list(fields, "parts",
               (MapList){welcome->rules.catalogue.parts, sizeof(PartFigures), V1_PART_TYPES,
                         V1_PART_TYPES, V1_PART_TYPES, .describe = describe_part_figures});
    describe_rule_figures(fields, &welcome->rules);
    field_map(fields, "round", describe_round_rules, welcome);
}

void v1_describe_welcome(Fields *fields, void *subject)
{
    Welcome *welcome = subject;
    if (fields_reading(fields)) {
        welcome->rules = rules_classic(); /* for the parts' names and shapes */
        welcome->rules_version = 1;
    }
    describe_welcome_counts(fields, welcome);
    field_map(fields, "rules", describe_rules, welcome);
    field_map(fields, "round", v1_describe_round, &welcome->round);
    field_map(fields, "sky", describe_sky, &welcome->sky);
    if (fields_reading(fields)) {
        welcome->epoch = welcome->round.number;
    }
}

void v1_describe_round(Fields *fields, void *subject)
{
    Round round = *(Round *)subject;
    uint32_t *scores = round.team_scores;
    round.phase = (int)round.phase < V1_PHASES ? round.phase : ROUND_FIGHT;
    round.winning_team = v1_team(round.winning_team);
    describe_round_clock(fields, &round);
    scores[TEAM_ORANGE] = field_count(fields, "orange", scores[TEAM_ORANGE], 0, UINT32_MAX);
    scores[TEAM_BLUE] = field_count(fields, "blue", scores[TEAM_BLUE], 0, UINT32_MAX);
    describe_round_winner(fields, &round);
    if (fields_reading(fields)) {
        *(Round *)subject = round;
    }
}

/* Its clients rank pilots by kills, so they are given the score as that. */
void v1_describe_seat(Fields *fields, void *subject)
{
    SeatNews news = *(SeatNews *)subject;
    news.team = v1_team(news.team);
    news.kills = news.score;
    describe_seat(fields, &news);
    if (fields_reading(fields)) {
        news.score = news.kills;
        *(SeatNews *)subject = news;
    }
}

void v1_describe_blueprint(Fields *fields, void *subject)
{
    if (fields_reading(fields)) {
        describe_blueprint(fields, subject);
        return;
    }
    BlueprintNews news = *(BlueprintNews *)subject;
    v1_make_design_plain(&news.design);
    describe_blueprint(fields, &news);
}

void v1_describe_death(Fields *fields, void *subject)
{
    Death death = *(Death *)subject;
    death.cause = (int)death.cause < V1_CAUSES ? death.cause : death_nearest_cause(&death);
    describe_death(fields, fields_reading(fields) ? subject : &death);
}

/* Its clients show the name and the text, so the audience goes before the name. */
void v1_describe_chat(Fields *fields, void *subject)
{
    Chat chat = *(Chat *)subject;
    if (chat.audience != AUDIENCE_EVERYONE) {
        char marked[2 * NAME_SIZE];
        snprintf(marked, sizeof marked, "[%s] %s", AUDIENCE_NAMES[chat.audience], chat.name);
        text_copy(chat.name, NAME_SIZE, marked);
    }
    describe_chat(fields, fields_reading(fields) ? subject : &chat);
}
