/* A recorded conversation of protocol 1. If one of these fails, released clients would break. */
#include "protocol/messages/message.h"
#include "protocol/snapshot/inputs.h"
#include "tests/net/rig.h"
#include "tests/net/wiretap.h"
#include "tests/support/suite.h"

static Conversation recorded(void)
{
    FILE *file = fopen(FIXTURES "/protocol-1.conversation", "r");
    ck_assert_ptr_nonnull(file);
    const Conversation conversation = conversation_read(file);
    fclose(file);
    return conversation;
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
    input_batch_code(&reader, &batch);
    uint8_t buffer[MAX_INPUT_BITS_SIZE];
    BitStream writer = bits_writer(buffer, sizeof buffer);
    input_batch_code(&writer, &batch);
    assert_same_bytes((Bytes){buffer, bits_size(&writer)}, bits);
}

START_TEST(every_kind_of_message_is_written_again_byte_for_byte)
{
    Conversation conversation = recorded();
    MessageCodec *codec = codec_create();
    uint32_t kinds = 0;
    for (uint32_t i = 0; i < conversation.count; i++) {
        const Bytes bytes = utterance_bytes(&conversation.items[i]);
        Message message;
        Error error;
        ck_assert_msg(message_decode(codec, bytes, &message, &error), "%s", error.message);
        assert_same_bytes(message_encode(codec, &message), bytes);
        if (message.type == MESSAGE_INPUTS) {
            assert_inputs_recode(message.packet.bits);
        }
        kinds |= 1U << message.type;
    }
    ck_assert_uint_eq(kinds, (1U << (MESSAGE_ROUND + 1)) - 1);
    codec_destroy(codec);
    conversation_free(&conversation);
}

START_TEST(a_client_makes_sense_of_the_recorded_server)
{
    Conversation conversation = recorded();
    /* Under later rules a client would stop at the challenge, which the rest does not need. */
    conversation.items[0].from_server = false;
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

TEST_MAIN(every_kind_of_message_is_written_again_byte_for_byte,
          a_client_makes_sense_of_the_recorded_server)
