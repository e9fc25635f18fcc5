/* Clients of different protocols in one match, and what each version makes of missing things. */
#include "protocol/versions/codec.h"
#include "protocol/versions/v1/nearest.h"
#include "protocol/versions/v2/messages.h"
#include "shared/game/modes/mode.h"
#include "shared/game/state.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

static Guest *add_pilot_speaking(Rig *rig, uint32_t version)
{
    Guest *guest = rig_add_client(rig, (ClientDef){.newest_protocol = version}, GOOD_LINK);
    guest->on_autopilot = true;
    return guest;
}

/* In a cooperative mode their enemies are the raiders, and otherwise each other. */
START_TEST(pilots_of_every_protocol_hit_their_enemies_in_every_mode_that_has_any)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if (mode_def(mode)->peaceful) {
            continue;
        }
        RigDef def = rig_default_def(MEDIUM_SIMULATED);
        def.server.asteroid_count = 50;
        def.server.rules.round.mode = mode;
        Rig *rig = rig_create(&def);
        Guest *guests[] = {add_pilot_speaking(rig, 1), add_pilot_speaking(rig, 2)};
        ck_assert(rig_await_play(rig, 2));
        uint32_t hits[2] = {0};
        for (int step = 0; step < 3000 && (hits[0] == 0 || hits[1] == 0); step++) {
            rig_run(rig, 0.1);
            for (int i = 0; i < 2; i++) {
                for (ClientEvent event; client_next_event(guests[i]->client, &event);) {
                    hits[i] +=
                        event.type == CLIENT_EVENT_HIT && event.seat == guest_seat(guests[i]) &&
                        world_are_enemies(rig_world(rig), guest_seat(guests[i]), event.victim);
                }
            }
        }
        ck_assert_msg(hits[0] > 0 && hits[1] > 0, "in %s", MODE_NAMES[mode]);
        ck_assert_uint_eq(rig_dropped(rig), 0);
        ck_assert_str_eq(client_scene(guests[1]->client)->mode->name, MODE_NAMES[mode]);
        rig_destroy(rig);
    }
}

/* As it would, bit by bit, if the physics came to move planets otherwise than clients do. */
START_TEST(a_planet_that_strays_from_its_reckoning_is_told_of_afresh)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 50;
    Rig *rig = rig_create(&def);
    Guest *guests[] = {add_pilot_speaking(rig, 1), add_pilot_speaking(rig, 2)};
    ck_assert(rig_await_play(rig, 2));
    const Orbits *orbits = &rig_world(rig)->physics.orbits;
    orbits->planets[0].position.y += 5000;
    rig_run(rig, 2);
    const Vec3 star = planet_in_frame(orbits->planets[0], orbits_arena_frame(orbits)).position;
    for (int i = 0; i < 2; i++) {
        const Scene *scene = client_scene(guests[i]->client);
        assert_vec3_near(scene->planets[0].position, star, 50); /* it is drawn a few ticks ahead */
        ck_assert_ptr_nonnull(scene->own_ship);
    }
    ck_assert_uint_eq(rig_dropped(rig), 0);
    rig_destroy(rig);
}

static Message through(MessageCodec *codec, const Protocol *protocol, Message message)
{
    Error error;
    const Bytes bytes = message_encode(codec, protocol, &message);
    ck_assert_msg(message_decode(codec, protocol, bytes, &message, &error), "%s", error.message);
    return message;
}

START_TEST(protocol_1_is_sent_only_what_it_knows)
{
    MessageCodec *codec = codec_create();
    const SeatNews seat =
        through(codec, &PROTOCOL_1,
                (Message){MESSAGE_SEAT, .seat = {.team = 4, .score = 90, .kills = 2}})
            .seat;
    ck_assert(seat.team == TEAM_NONE && seat.kills == 90);

    Message news = {MESSAGE_BLUEPRINT,
                    .blueprint = {.serial = 1, .design.part_count = MAX_PART_TYPES}};
    for (int type = 0; type < MAX_PART_TYPES; type++) {
        news.blueprint.design.parts[type] =
            (Part){.at = {(int16_t)type, 0, 0}, .type = (uint8_t)type};
    }
    const Design design = through(codec, &PROTOCOL_1, news).blueprint.design;
    const Rules classic = rules_classic();
    Error error;
    ck_assert_msg(design_check_against(&design, &classic.catalogue, &error), "%s", error.message);
    for (int type = 0; type < PART_TYPE_COUNT; type++) {
        const PartFigures *real = &STANDARD_CATALOGUE.parts[type];
        const PartFigures *shown = &classic.catalogue.parts[design.parts[type].type];
        ck_assert(type >= V1_PART_TYPES || design.parts[type].type == type);
        ck_assert((real->thrust > 0) == (shown->thrust > 0));
        ck_assert((real->joining_faces & ~shown->joining_faces) == 0); /* or it would fall off */
        ck_assert(weapon_has_trigger(part_weapon(real)) == (shown->shot_speed > 0));
    }
    codec_destroy(codec);
}

static SnapshotHeader header_through(const Protocol *protocol, SnapshotHeader header)
{
    uint8_t buffer[MAX_UNRELIABLE_SIZE];
    BitStream writer = bits_writer(buffer, sizeof buffer);
    protocol->code_header(&writer, &header);
    SnapshotHeader heard = {.combat = COMBAT_STATUS_CALM};
    BitStream reader = bits_reader(buffer, bits_size(&writer));
    protocol->code_header(&reader, &heard);
    ck_assert(!reader.failed && reader.position == writer.position);
    return heard;
}

START_TEST(the_second_groups_reloads_are_apart_in_protocol_2_and_merged_in_protocol_1)
{
    const SnapshotHeader header = {.has_ship = true,
                                   .flight = {.grid.orientation = QUAT_IDENTITY,
                                              .reload = {{[PART_GUN] = 3}, {[PART_CANNON] = 70}}},
                                   .combat = COMBAT_STATUS_CALM};
    const FlightState apart = header_through(&PROTOCOL_2, header).flight;
    ck_assert_mem_eq(apart.reload, header.flight.reload, sizeof apart.reload);
    const FlightState merged = header_through(&PROTOCOL_1, header).flight;
    ck_assert(merged.reload[0][PART_GUN] == 3 && merged.reload[0][PART_CANNON] == 70);
}

START_TEST(missing_keys_have_their_defaults)
{
    /* [welcome, {"sky": {"planets": [{}]}, "rules": {"parts": [{}, {"mass": 5}]}}] */
    static const char BARE[] = "\x92\x02\x82\xa3sky\x81\xa7planets\x91\x80"
                               "\xa5rules\x81\xa5parts\x92\x80\x81\xa4mass\x05";
    MessageCodec *codec = codec_create();
    Message message;
    Error error;
    ck_assert_msg(message_decode(codec, &PROTOCOL_2,
                                 (Bytes){(const uint8_t *)BARE, sizeof BARE - 1}, &message, &error),
                  "%s", error.message);
    const Welcome *welcome = message.welcome;
    ck_assert(welcome->seat == NO_SEAT && welcome->seat_count == 1 &&
              welcome->objectives.count == 0);
    ck_assert_str_eq(welcome->mode.name, "deathmatch");
    ck_assert_double_eq(welcome->rules.assist_speed, 100);
    ck_assert_uint_eq(welcome->rules.catalogue.count, 2);
    ck_assert_double_eq(welcome->rules.catalogue.parts[0].dry_mass, 200);
    ck_assert_double_eq(welcome->rules.catalogue.parts[1].dry_mass, 5);
    ck_assert_uint_eq(welcome->rules.catalogue.parts[1].health, 90);
    ck_assert(welcome->rules.boost.thrust == 1 && welcome->rules.boost.thirst == 1);
    ck_assert(!welcome->rules.catalogue.clear_exhausts && !welcome->rules.catalogue.fire_groups);
    ck_assert(welcome->rules.missile.fuel == 0 && welcome->rules.disabled_ticks == 0);
    codec_destroy(codec);
}

/* A world's hash covers its rules, so one that a welcome leaves out shows here. */
static uint64_t hash_of(const Rules *rules)
{
    World *world = world_create(&(WorldDef){.rules = *rules, .seat_count = 1});
    const uint64_t hash = world_hash(world);
    world_destroy(world);
    return hash;
}

START_TEST(a_welcome_carries_every_rule_and_figure)
{
    static Welcome welcome = {.seat_count = 1,
                              .sky = {.planet_count = 1, .planets = {{.mass = 1, .radius = 1}}}};
    welcome.mode = mode_briefing(MODE_DEATHMATCH);
    welcome.rules = rules_standard();
    MessageCodec *codec = codec_create();
    const Welcome *heard =
        through(codec, &PROTOCOL_2, (Message){MESSAGE_WELCOME, .welcome = &welcome}).welcome;
    ck_assert_uint_eq(hash_of(&heard->rules), hash_of(&welcome.rules));
    welcome.rules.missile.lock_ticks++;
    ck_assert_uint_ne(hash_of(&heard->rules), hash_of(&welcome.rules));
    codec_destroy(codec);
}

START_TEST(rules_that_would_leave_a_step_without_a_number_are_refused)
{
    static Rules rules[4];
    Error error;
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        rules[i] = rules_standard();
        ck_assert_msg(rules_check(&rules[i], &error), "%s", error.message);
    }
    rules[0].missile.exhaust_speed = 0;
    rules[1].missile.dry_mass = 0;
    rules[2].boost.thrust = INFINITY;
    rules[3].catalogue.parts[PART_LAUNCHER].blast_radius = NAN;
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        ck_assert(!rules_check(&rules[i], &error));
    }
}

START_TEST(objectives_come_with_the_welcome_and_follow_the_world)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 50;
    Rig *rig = rig_create(&def);
    Objectives *real = (Objectives *)&rig_world(rig)->objectives;
    real->count = MAX_OBJECTIVES;
    for (uint32_t i = 0; i < real->count; i++) {
        real->items[i] = (Objective){"Ворота 1", {10.0 * i, -2000, 7}, .radius = 40};
    }
    Guest *old = add_pilot_speaking(rig, 1);
    Guest *guest = add_pilot_speaking(rig, 2);
    ck_assert(rig_await_play(rig, 3));
    const Scene *scene = client_scene(guest->client);
    ck_assert_uint_eq(scene->objective_count, MAX_OBJECTIVES);
    ck_assert_str_eq(scene->objectives[200].label, "Ворота 1");
    assert_vec3_near(scene->objectives[200].position, vec3(2000, -2000, 7), 0.1);

    real->items[200].holder = TEAM_BLUE;
    rig_run(rig, 0.3);
    ck_assert_int_eq(client_scene(guest->client)->objectives[200].holder, TEAM_BLUE);
    real->count = 0;
    rig_run(rig, 0.3);
    ck_assert_uint_eq(client_scene(guest->client)->objective_count, 0);
    ck_assert_uint_eq(client_scene(old->client)->objective_count, 0);
    ck_assert_uint_eq(rig_dropped(rig), 0);
    rig_destroy(rig);
}

/* Its bytes are read from the page, where they were worked out by hand. */
START_TEST(the_manuals_worked_packet_means_what_the_manual_says)
{
    FILE *page = fopen(FIXTURES "/../../docs/protocol.md", "r");
    ck_assert_ptr_nonnull(page);
    char line[1024] = "";
    while (strncmp(line, "92 04", 5) != 0) {
        ck_assert_ptr_nonnull(fgets(line, sizeof line, page));
    }
    fclose(page);
    uint8_t bytes[64];
    size_t size = 0;
    for (char *at = line; *at != '\n' && size < sizeof bytes;) {
        bytes[size++] = (uint8_t)strtoul(at, &at, 16);
    }

    MessageCodec *codec = codec_create();
    Message message;
    ck_assert(message_decode(codec, &PROTOCOL_2, (Bytes){bytes, size}, &message, &(Error){""}));
    ck_assert(message.type == MESSAGE_INPUTS && message.packet.tick == 1000 &&
              message.packet.acknowledged == 996);
    BitStream bits = bits_reader(message.packet.bits.data, message.packet.bits.size);
    InputBatch batch = {0};
    PROTOCOL_2.code_inputs(&bits, &batch);
    ck_assert(!bits.failed && bits.position == bits.capacity - 4);
    ck_assert(batch.stamp_ms == 4660 && batch.count == 2);
    for (int i = 0; i < 2; i++) {
        assert_vec3_near(input_move(&batch.inputs[i]), VEC3_FORWARD, 0);
        ck_assert(batch.inputs[i].assist && batch.inputs[i].fire == (i == 0));
    }
    codec_destroy(codec);
}

TEST_MAIN(the_manuals_worked_packet_means_what_the_manual_says,
          pilots_of_every_protocol_hit_their_enemies_in_every_mode_that_has_any,
          a_planet_that_strays_from_its_reckoning_is_told_of_afresh,
          protocol_1_is_sent_only_what_it_knows, missing_keys_have_their_defaults,
          the_second_groups_reloads_are_apart_in_protocol_2_and_merged_in_protocol_1,
          a_welcome_carries_every_rule_and_figure,
          rules_that_would_leave_a_step_without_a_number_are_refused,
          objectives_come_with_the_welcome_and_follow_the_world)
