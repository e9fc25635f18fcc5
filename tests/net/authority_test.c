/* What a client cannot get by sending more, or other things, than an honest one. */
#include "protocol/snapshot/inputs.h"
#include "protocol/versions/codec.h"
#include "shared/game/state.h"
#include "shared/ship/stock.h"
#include "tests/net/rig.h"
#include "tests/support/suite.h"

static Rig *rig_with_password(const char *password)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 10;
    def.server.password = password;
    return rig_create(&def);
}

static void send_raw(Guest *guest, Bytes bytes)
{
    guest->line.transport->send(guest->line.transport, SERVER_PEER, DELIVERY_RELIABLE, bytes);
    guest->line.transport->flush(guest->line.transport);
}

static void send_message(Guest *guest, Message message)
{
    MessageCodec *codec = codec_create();
    send_raw(guest, message_encode(codec, protocol_newest(), &message));
    codec_destroy(codec);
}

static const PilotInput FULL_AHEAD = {.move[2] = -WISH_FULL, .fire = true};

static void send_full_ahead(Guest *guest, uint64_t tick)
{
    InputBatch batch = {.count = 1, .inputs = {FULL_AHEAD}};
    uint8_t bits[MAX_INPUT_BITS_SIZE];
    BitStream stream = bits_writer(bits, sizeof bits);
    PROTOCOL_2.code_inputs(&stream, &batch);
    send_message(guest, (Message){MESSAGE_INPUTS, .packet = {tick, 0, {bits, bits_size(&stream)}}});
}

static uint64_t hash_after_sending(int extra_per_tick)
{
    Rig *rig = rig_with_password(NULL);
    Guest *guest = rig_add_client(rig, (ClientDef){0}, PERFECT_LINK);
    client_set_input(guest->client, &FULL_AHEAD);
    rig_run(rig, 1);
    for (int tick = 0; tick < 90; tick++) {
        const uint64_t now = rig_world(rig)->tick;
        const uint64_t ticks[] = {now + 1, now + 100000, now - 40};
        for (int i = 0; i < extra_per_tick; i++) {
            send_full_ahead(guest, ticks[i % 3]);
        }
        rig_run(rig, TICK_SECONDS);
    }
    ck_assert_uint_gt(rig_world(rig)->shots[0].end_tick, 0);
    const uint64_t hash = world_hash(rig_world(rig));
    rig_destroy(rig);
    return hash;
}

START_TEST(more_inputs_and_far_off_ticks_change_nothing)
{
    ck_assert_uint_eq(hash_after_sending(6), hash_after_sending(0));
}

START_TEST(what_is_out_of_range_costs_only_its_sender_the_connection)
{
    static const struct {
        const char *bytes;
        size_t size;
    } MALFORMED[] = {
        {"", 0},
        {"\xdd\xff\xff\xff\xff", 5}, /* 4 billion items */
        {"\x92\x04\x83\xa1t\xcb\x7f\xf8\0\0\0\0\0\0\xa1\x61\0\xa1\x62\xc4\0", 21}, /* a NaN tick */
        {"\x92\x08\x81\xa4seat\xcd\xff\xff", 11},
        /* One input whose first wish is 2,044 steps, of 250. */
        {"\x92\x04\x83\xa1t\1\xa1\x61\0\xa1\x62\xc4\x0c\0\0\0\0\0\0\xb0\x08\0\xff\xff\xff", 25},
    };
    for (size_t i = 0; i < COUNT_OF(MALFORMED); i++) {
        Rig *rig = rig_with_password(NULL);
        Guest *sender = rig_add_pilot(rig, GOOD_LINK);
        rig_add_pilot(rig, GOOD_LINK);
        ck_assert(rig_await_play(rig, 2));
        send_raw(sender, (Bytes){(const uint8_t *)MALFORMED[i].bytes, MALFORMED[i].size});
        rig_run(rig, 0.5);
        ck_assert_int_eq(client_status(sender->client)->reason, REASON_MALFORMED);
        ck_assert_uint_eq(rig_dropped(rig), 1);
        rig_destroy(rig);
    }
}

START_TEST(unknown_messages_and_keys_are_skipped)
{
    Rig *rig = rig_with_password(NULL);
    Guest *guest = rig_add_pilot(rig, GOOD_LINK);
    ck_assert(rig_await_play(rig, 2));
    send_raw(guest, (Bytes){(const uint8_t *)"\x92\x7f\x90", 3});
    send_raw(guest, (Bytes){(const uint8_t *)"\x92\x06\x82\xa1z\xc3\xa4text\xa2hi", 14});
    rig_run(rig, 0.5);
    ck_assert_uint_eq(rig_logged(rig, "chat from Pilot: hi"), 1);
    ck_assert_uint_eq(rig_dropped(rig), 0);
    rig_destroy(rig);
}

START_TEST(chat_renames_and_designs_are_limited)
{
    Rig *rig = rig_with_password(NULL);
    Guest *guest = rig_add_pilot(rig, GOOD_LINK);
    ck_assert(rig_await_play(rig, 2));
    Design design;
    stock_design(STOCK_GUNSHIP, &design);
    for (int i = 0; i < 30; i++) {
        client_send_chat(guest->client, "spam\n\x1b[2J");
        client_rename(guest->client, i % 2 == 0 ? "A" : "B");
        client_send_design(guest->client, &design);
    }
    rig_run(rig, 1);
    ck_assert_uint_eq(rig_logged(rig, ": spam??[2J\n"), 5);
    ck_assert_uint_eq(rig_logged(rig, "is now called"), 2);
    ck_assert_uint_eq(rig_logged(rig, "will next fly"), 4);
    rig_destroy(rig);
}

static Reason try_to_join(Rig *rig, Guest *guest, const char *password)
{
    guest->def.password = password;
    guest_crash(guest);
    guest_start(guest);
    rig_run(rig, 0.1);
    const Reason reason = client_status(guest->client)->reason;
    client_leave(guest->client);
    rig_run(rig, 0.02);
    return reason;
}

START_TEST(guesses_at_the_password_are_limited)
{
    Rig *rig = rig_with_password("open sesame");
    Guest *guest = rig_add_client(rig, (ClientDef){0}, PERFECT_LINK);
    ck_assert_int_eq(try_to_join(rig, guest, NULL), REASON_BAD_PASSWORD);
    ck_assert_int_eq(try_to_join(rig, guest, "open sesame"), REASON_NONE);
    for (int i = 0; i < 10; i++) {
        ck_assert_int_eq(try_to_join(rig, guest, "guess"), REASON_BAD_PASSWORD);
    }
    ck_assert_int_eq(try_to_join(rig, guest, "open sesame"), REASON_TOO_OFTEN);
    rig_run(rig, 3);
    ck_assert_int_eq(try_to_join(rig, guest, "open sesame"), REASON_NONE);
    ck_assert_uint_eq(rig_logged(rig, "sesame") + rig_logged(rig, "guess"), 0);
    rig_destroy(rig);
}

START_TEST(attempts_to_connect_are_limited)
{
    Rig *rig = rig_with_password(NULL);
    Guest *guest = rig_add_client(rig, (ClientDef){0}, PERFECT_LINK);
    int attempts = 1;
    for (; attempts < 400 && try_to_join(rig, guest, NULL) != REASON_TOO_OFTEN; attempts++) {
    }
    ck_assert_int_gt(attempts, SERVER_DEFAULT_PLAYERS); /* a whole match may share an address */
    ck_assert_int_lt(attempts, 400);
    rig_destroy(rig);
}

START_TEST(a_hello_needs_its_key_and_our_version)
{
    for (uint32_t version = NEWEST_PROTOCOL; version <= NEWEST_PROTOCOL + 1; version++) {
        Rig *rig = rig_with_password(NULL);
        Guest *guest = rig_add_guest(rig, PERFECT_LINK);
        guest_connect(guest);
        Message hello = {MESSAGE_HELLO, .hello = {version, .role.spectator = true}};
        hello.hello.proof = identity_prove(&guest->identity, &(ChannelBinding){0});
        send_message(guest, hello);
        rig_run(rig, 0.2);
        const Reason reason = version == NEWEST_PROTOCOL ? REASON_BAD_PROOF : REASON_INCOMPATIBLE;
        ck_assert_uint_eq(server_statistics(rig->server).refusals[reason], 1);
        rig_destroy(rig);
    }
}

static int notices_with(const Guest *guest, const char *text)
{
    int count = 0;
    for (ClientEvent event; client_next_event(guest->client, &event);) {
        count += event.type == CLIENT_EVENT_NOTICE && strstr(event.text, text) != NULL;
    }
    return count;
}

static void build_row_of_loose_parts(Design *design, int count)
{
    *design = (Design){.name = "Row", .part_count = 1, .parts = {{.type = PART_CORE}}};
    for (int i = 1; i <= count; i++) {
        design->parts[design->part_count++] = (Part){{(int16_t)(2 * i), 0, 0}, .type = PART_HULL};
    }
}

START_TEST(a_pilot_is_told_of_loose_clusters_that_are_left_out)
{
    static Design design;
    Rig *rig = rig_with_password("");
    build_row_of_loose_parts(&design, 20);
    const Guest *guest =
        rig_add_client(rig, (ClientDef){.name = "Ada", .design = &design}, GOOD_LINK);
    rig_run(rig, 2);
    ck_assert_int_eq(notices_with(guest, "only 16 of your ship's 20 loose clusters"), 1);
    for (int count = 16; count <= 17; count++) {
        build_row_of_loose_parts(&design, count);
        client_send_design(guest->client, &design);
        rig_run(rig, 1);
        ck_assert_int_eq(notices_with(guest, "loose clusters"), count > 16);
    }
    rig_destroy(rig);
}

TEST_MAIN(more_inputs_and_far_off_ticks_change_nothing,
          what_is_out_of_range_costs_only_its_sender_the_connection,
          unknown_messages_and_keys_are_skipped, chat_renames_and_designs_are_limited,
          guesses_at_the_password_are_limited, attempts_to_connect_are_limited,
          a_hello_needs_its_key_and_our_version,
          a_pilot_is_told_of_loose_clusters_that_are_left_out)
