/* Writes the fuzzers' first inputs with our own encoders, to FOLDER/target/seed-N. */
#include "protocol/files/ship_file.h"
#include "protocol/query/query.h"
#include "protocol/versions/codec.h"
#include "server/record/tape.h"
#include "shared/platform/disk/files.h"
#include "shared/ship/stock.h"
#include "tests/fuzz/datagrams.h"
#include "tests/fuzz/target.h"
#include "tests/net/wiretap.h"

static const char *root;

static void save(const char *target, const void *bytes, size_t size)
{
    static int count;
    const FilePath folder = path_format("%s/%s", root, target);
    const FilePath path = path_format("%s/seed-%d", folder.text, count++);
    Error error;
    if (!folder_create(&folder, &error) || !file_write(&path, (char *)bytes, size, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

static void save_messages(void)
{
    Conversation conversation = conversation_hold(NEWEST_PROTOCOL);
    MessageCodec *codec = codec_create();
    LIST_OF(uint8_t) said = {0};
    uint32_t counts[MESSAGE_UNKNOWN] = {0};
    for (uint32_t i = 0; i < conversation.count; i++) {
        const Bytes bytes = utterance_bytes(&conversation.items[i]);
        Message message;
        message_decode(codec, protocol_newest(), bytes, &message, &(Error){""});
        if (++counts[message.type] > 10) {
            continue;
        }
        if (!conversation.items[i].from_server) {
            save("from_client", bytes.data, bytes.size);
        } else {
            for (size_t at = 0; at < bytes.size; at++) {
                LIST_APPEND(said, bytes.data[at]);
            }
        }
        if (message.type == MESSAGE_SNAPSHOT) {
            save("snapshot", message.packet.bits.data, message.packet.bits.size);
        }
    }
    save("from_server", said.items, said.count);
    free(said.items);
    codec_destroy(codec);
    conversation_free(&conversation);
}

static void keep_plain_block(void *file, ReplayBlock block)
{
    msgpack_packer packer = {file, msgpack_sbuffer_write};
    msgpack_pack_array(&packer, 4);
    msgpack_pack_uint64(&packer, block.kind);
    msgpack_pack_uint64(&packer, block.tick);
    msgpack_pack_uint64(&packer, block.tick_count);
    msgpack_pack_bin_with_body(&packer, block.records.data, block.records.size);
    msgpack_sbuffer_destroy(&block.records);
}

static void save_replay(void)
{
    msgpack_sbuffer file = {0};
    Rig *rig = smallest_match();
    Tape *tape = tape_start(rig->server, 0, keep_plain_block, &file);
    client_leave(rig->guests.items[0]->client);
    rig_run(rig, 0.25);
    tape_finish(tape);
    save("replay", file.data, file.size);
    msgpack_sbuffer_destroy(&file);
    rig_destroy(rig);
}

typedef struct {
    uint8_t route; /* but for the direction */
    msgpack_sbuffer bytes;
} Capture;

static void capture_datagram(void *context, const Datagram *datagram, Address to)
{
    Capture *capture = context;
    uint8_t header[ROUTE_HEADER_SIZE] = {capture->route | (to.port == DEFAULT_PORT)};
    big_endian_store(header + 1, 2, datagram->bytes.size);
    msgpack_sbuffer_write(&capture->bytes, (char *)header, sizeof header);
    msgpack_sbuffer_write(&capture->bytes, (const char *)datagram->bytes.data,
                          datagram->bytes.size);
}

/* An encrypted connection, a plain one, and the plain one's datagrams inside an encrypted one. */
static void save_datagrams(void)
{
    static const uint8_t LONG[1500];
    for (char setup = 0; setup < 3; setup++) {
        Capture capture = {.route = ROUTE_THEN_WAIT | (setup == 2 ? ROUTE_INSIDE : 0)};
        msgpack_sbuffer_write(&capture.bytes, &setup, 1);
        Couple couple = datagrams_couple(setup > 0);
        couple.network->memory.tap = capture_datagram;
        couple.network->memory.tap_context = &capture;
        couple_run(&couple, 0.2);
        end_say(&couple.client, DELIVERY_UNRELIABLE, "inputs");
        end_say(&couple.client, DELIVERY_RELIABLE, "hello");
        Transport *server = couple.server.transport;
        server->send(server, 0, DELIVERY_RELIABLE, (Bytes){LONG, sizeof LONG});
        server->hang_up(server, 0);
        couple_run(&couple, 0.2);
        save("datagrams", capture.bytes.data, capture.bytes.size);
        msgpack_sbuffer_destroy(&capture.bytes);
        couple_free(&couple);
    }
}

int main(int argc, char **argv)
{
    root = argv[argc - 1];
    save_messages();
    save_replay();
    save_datagrams();
    for (int stock = 0; stock < STOCK_COUNT; stock++) {
        Design design;
        stock_design(stock, &design);
        char *text = ship_file_text(&design);
        save("ship", text, strlen(text));
        free(text);
    }
    for (int wants_players = 0; wants_players < 2; wants_players++) {
        const Query query = {wants_players, "xyz"};
        const QueryPacket packets[] = {query_write(&query),
                                       query_write_reply(&query, &(ServerInfo){.name = "Seed"},
                                                         &(QueryPlayer){"Ada", 1, 2}, 1)};
        save("query", packets[0].bytes, packets[0].size);
        save("query", packets[1].bytes, packets[1].size);
    }
    static const char *const COMMANDS[] = {"status\nplayers\nsay \"a b\"\nkick Ada why\nstop",
                                           "ban 1 7d why\nbans\nunban Ada\nban 10.0.0.0/8",
                                           "bots 1\nnext round\nreload\nrecord a\nrecord stop"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        save("admin", COMMANDS[i], strlen(COMMANDS[i]));
    }
    return 0;
}
