/* A recorded conversation of each protocol. If one of these fails, released programs would break.
 */
#include "protocol/snapshot/asteroid.h"
#include "protocol/versions/codec.h"
#include "tests/net/rig.h"
#include "tests/net/wiretap.h"
#include "tests/support/suite.h"

static Conversation recorded(uint32_t version)
{
    char path[4096];
    snprintf(path, sizeof path, FIXTURES "/protocol-%u.conversation", version);
    FILE *file = fopen(path, "r");
    ck_assert_ptr_nonnull(file);
    const Conversation conversation = conversation_read(file);
    fclose(file);
    return conversation;
}

/* A welcome lasts as long as the codec. */
static Message first_of(MessageCodec *codec, const Conversation *conversation, MessageType type)
{
    Message message = {.type = MESSAGE_UNKNOWN};
    for (uint32_t i = 0; i < conversation->count && message.type != type; i++) {
        const Bytes bytes = utterance_bytes(&conversation->items[i]);
        ck_assert(message_decode(codec, &PROTOCOL_1, bytes, &message, &(Error){""}));
    }
    ck_assert_int_eq(message.type, type);
    return message;
}

static void assert_same_bytes(Bytes actual, Bytes expected)
{
    ck_assert_uint_eq(actual.size, expected.size);
    ck_assert_mem_eq(actual.data, expected.data, expected.size);
}

static void assert_inputs_recode(Bytes bits)
{
    InputBatch batch = {0};
    BitStream reader = bits_reader(bits.data, bits.size);
    PROTOCOL_1.code_inputs(&reader, &batch);
    uint8_t buffer[MAX_INPUT_BITS_SIZE];
    BitStream writer = bits_writer(buffer, sizeof buffer);
    PROTOCOL_1.code_inputs(&writer, &batch);
    assert_same_bytes((Bytes){buffer, bits_size(&writer)}, bits);
}

START_TEST(every_message_of_protocol_1_is_written_again_byte_for_byte)
{
    Conversation conversation = recorded(1);
    MessageCodec *codec = codec_create();
    uint32_t kinds = 0;
    for (uint32_t i = 0; i < conversation.count; i++) {
        const Bytes bytes = utterance_bytes(&conversation.items[i]);
        Message message;
        Error error;
        ck_assert_msg(message_decode(codec, &PROTOCOL_1, bytes, &message, &error), "%s",
                      error.message);
        assert_same_bytes(message_encode(codec, &PROTOCOL_1, &message), bytes);
        if (message.type == MESSAGE_INPUTS) {
            assert_inputs_recode(message.packet.bits);
        }
        kinds |= 1U << message.type;
    }
    ck_assert_uint_eq(kinds, (1U << (MESSAGE_ROUND + 1)) - 1);
    codec_destroy(codec);
    conversation_free(&conversation);
}

START_TEST(the_challenge_is_one_that_the_first_release_accepts)
{
    Conversation conversation = conversation_hold(1);
    MessageCodec *codec = codec_create();
    const Challenge challenge = first_of(codec, &conversation, MESSAGE_CHALLENGE).challenge;
    ck_assert(challenge.oldest_version == 1 && challenge.newest_version >= 1);
    ck_assert_uint_eq(challenge.rules_version, 1);
    codec_destroy(codec);
    conversation_free(&conversation);
}

static void assert_makes_sense_of(uint32_t version)
{
    Conversation conversation = recorded(version);
    Recital recital = recital_create(&conversation);
    Client *client = client_create(&(ClientDef){0}, &recital.transport);
    uint32_t most_crafts = 0;
    uint32_t most_asteroids = 0;
    uint32_t heard = 0;
    double fastest = 0;
    while (!recital_is_over(&recital)) {
        client_update(client, recital.frame * TICK_SECONDS);
        const Scene *scene = client_scene(client);
        if (scene != NULL && scene->own_ship != NULL) {
            most_crafts = scene->craft_count;
            most_asteroids = scene->asteroid_count;
            fastest = scalar_max(fastest, vec3_length(scene->own_ship->centre.velocity));
        }
        for (ClientEvent event; client_next_event(client, &event);) {
            heard += event.type == CLIENT_EVENT_CHAT && strcmp(event.text, "Grüße") == 0;
            heard += event.type == CLIENT_EVENT_DEATH && event.cause == DEATH_SELF_DESTRUCT;
        }
    }
    ck_assert_str_eq(client_status(client)->server_name, "Recital");
    ck_assert_int_eq(client_status(client)->reason, REASON_SERVER_STOPPED);
    ck_assert_uint_eq(most_crafts, 3);
    ck_assert_uint_eq(most_asteroids, 20);
    ck_assert_uint_eq(heard, 2);
    ck_assert(fastest > 5 && fastest < 40); /* half a second's thrust */
    client_destroy(client);
    conversation_free(&conversation);
}

START_TEST(a_client_makes_sense_of_each_recorded_server)
{
    for (uint32_t version = OLDEST_PROTOCOL; version <= NEWEST_PROTOCOL; version++) {
        assert_makes_sense_of(version);
    }
}

START_TEST(the_classic_rules_are_those_that_the_first_release_sent)
{
    Conversation conversation = recorded(1);
    MessageCodec *codec = codec_create();
    Message message = first_of(codec, &conversation, MESSAGE_WELCOME);
    Rules classic = rules_classic();
    ck_assert_uint_eq(classic.catalogue.count, 10);
    classic.round = message.welcome->rules.round; /* these two were that match's own */
    classic.physics.boundary_radius = message.welcome->rules.physics.boundary_radius;
    message.welcome->rules = classic;

    const Bytes written = message_encode(codec, &PROTOCOL_1, &message);
    uint32_t matches = 0;
    for (uint32_t i = 0; i < conversation.count; i++) {
        const Bytes bytes = utterance_bytes(&conversation.items[i]);
        matches += bytes.size == written.size && memcmp(bytes.data, written.data, bytes.size) == 0;
    }
    ck_assert_uint_eq(matches, 1);
    codec_destroy(codec);
    conversation_free(&conversation);
}

/* The expected numbers are from the first release's own ephemeris and coast_advance. */
START_TEST(planets_and_asteroids_are_reckoned_to_the_bit_as_they_were)
{
    Conversation conversation = recorded(1);
    MessageCodec *codec = codec_create();
    const Welcome *welcome = first_of(codec, &conversation, MESSAGE_WELCOME).welcome;
    Ephemeris *ephemeris = calloc(1, sizeof *ephemeris);
    ephemeris_init(ephemeris, &welcome->sky, welcome->rules.physics.boundary_radius);
    Coast coast = {welcome->sky.tick, {900000, -400000, 1300000}, {-200000, 90000, 150000}};
    coast_advance(&coast, 5, ephemeris, 36000);
    const Vec3 pull = ephemeris_gravity(ephemeris, 36000, vec3(700, -300, 1100));
    const Vec3 planet = ephemeris_at(ephemeris, 36000)->orbits.planets[3].position;
    assert_vec3_near(pull, vec3(-0x1.0d96f437a393p-2, 0x1.cfcb3ac37458fp-4, -0x1.a851773f908acp-2),
                     0);
    assert_vec3_near(planet,
                     vec3(-0x1.6976905c2716p+15, 0x1.fb35dbcadb49p+4, 0x1.682584593b4aep+17), 0);
    assert_vec3_near(vec3(coast.position[0], coast.position[1], coast.position[2]),
                     vec3(-7629984, 3316614, -3073442), 0);
    ephemeris_free(ephemeris);
    free(ephemeris);
    codec_destroy(codec);
    conversation_free(&conversation);
}

TEST_MAIN(every_message_of_protocol_1_is_written_again_byte_for_byte,
          the_challenge_is_one_that_the_first_release_accepts,
          a_client_makes_sense_of_each_recorded_server,
          the_classic_rules_are_those_that_the_first_release_sent,
          planets_and_asteroids_are_reckoned_to_the_bit_as_they_were)
