/* Writes the fuzzers' first inputs with our own encoders, to FOLDER/target/seed-N.
 *   fuzz_seeds FOLDER REPLAY...   the replays stand for the formats that are no longer written */
#include "protocol/files/ship_code.h"
#include "protocol/files/ship_file.h"
#include "protocol/files/ship_packing.h"
#include "protocol/hub/hub_message.h"
#include "protocol/replay/reader.h"
#include "protocol/snapshot/craft.h"
#include "protocol/snapshot/missile.h"
#include "protocol/snapshot/objective.h"
#include "server/record/tape.h"
#include "shared/platform/disk/files.h"
#include "shared/ship/stock.h"
#include "tests/fuzz/datagrams.h"
#include "tests/fuzz/hub.h"
#include "tests/fuzz/puppets.h"
#include "tests/fuzz/target.h"
#include "tests/net/rig.h"

enum {
    MESSAGES_OF_A_TYPE = 10,
    FIGHT_TICKS = 3 * TICKS_PER_SECOND,
    OLD_REPLAY_TICKS = TICKS_PER_SECOND,
};

static const char *root;

static void insist(bool done, const Error *error)
{
    if (!done) {
        fprintf(stderr, "%s\n", error->message);
        exit(EXIT_FAILURE);
    }
}

static void save(const char *target, const void *bytes, size_t size)
{
    static int count;
    const FilePath folder = path_format("%s/%s", root, target);
    const FilePath path = path_format("%s/seed-%d", folder.text, count++);
    Error error;
    insist(folder_create(&folder, &error) && file_write(&path, (char *)bytes, size, &error),
           &error);
}

static void save_in(const Protocol *protocol, const char *target, Bytes bytes)
{
    uint8_t *input = memory_allocate(1 + bytes.size, 1);
    input[0] = preamble_for(protocol);
    memcpy(input + 1, bytes.data, bytes.size);
    save(target, input, 1 + bytes.size);
    free(input);
}

/* The conversation's server takes no commands, so it holds no vote. */
static void add_vote(MessageCodec *codec, const Protocol *protocol, msgpack_sbuffer *said)
{
    Message vote = {MESSAGE_VOTE,
                    .vote = {VOTE_OPEN, "kick Bo", "why", "Ada", {4, 3, 1, 1}, 20, STANCE_UNUSED}};
    const Bytes bytes = message_encode(codec, protocol, &vote);
    msgpack_sbuffer_write(said, (const char *)bytes.data, bytes.size);
}

static void save_messages(const Protocol *protocol)
{
    Conversation conversation = conversation_hold(protocol->version);
    MessageCodec *codec = codec_create();
    msgpack_sbuffer said = {0};
    msgpack_sbuffer_write(&said, &(char){(char)preamble_for(protocol)}, 1);
    uint32_t counts[MESSAGE_UNKNOWN] = {0};
    for (uint32_t i = 0; i < conversation.count; i++) {
        const Bytes bytes = utterance_bytes(&conversation.items[i]);
        Message message;
        Error error;
        insist(message_decode(codec, protocol, bytes, &message, &error), &error);
        if (++counts[message.type] > MESSAGES_OF_A_TYPE) {
            continue;
        }
        if (conversation.items[i].from_server) {
            msgpack_sbuffer_write(&said, (const char *)bytes.data, bytes.size);
        } else {
            save_in(protocol, "from_client", bytes);
        }
        if (message.type == MESSAGE_PEOPLE) {
            add_vote(codec, protocol, &said);
        }
    }
    const LeaderboardRow row = {1, "Ada", 1523, .rounds = 9};
    Message board = {MESSAGE_LEADERBOARD, .leaderboard = {1, 1, {row}, row, 1, 1500}};
    const Bytes encoded = message_encode(codec, protocol, &board);
    msgpack_sbuffer_write(&said, (const char *)encoded.data, encoded.size);
    save("from_server", said.data, said.size);
    msgpack_sbuffer_destroy(&said);
    codec_destroy(codec);
    conversation_free(&conversation);
}

/* The pilot flies, fires, and in the end blows up. */
static void fight(Puppets *puppets, uint32_t ticks)
{
    for (uint32_t tick = 0; tick < ticks; tick++) {
        puppets_fly(puppets,
                    (PilotInput){
                        .move[2] = -WISH_FULL, .fire = true, .self_destruct = true, .boost = true});
        puppets_tick(puppets);
    }
}

static void save_snapshots(const Protocol *protocol)
{
    Puppets *puppets = puppets_create(protocol);
    fight(puppets, FIGHT_TICKS);
    const Conversation *heard = &puppets->heard;
    for (uint32_t i = 0; i < heard->count; i++) {
        Message message;
        if (message_decode(puppets->codec, protocol, utterance_bytes(&heard->items[i]), &message,
                           &(Error){""}) &&
            message.type == MESSAGE_SNAPSHOT) {
            save_in(protocol, "snapshot", message.packet.bits);
        }
    }
    puppets_destroy(puppets);
}

/* The puppets have nobody to lock on, so these are written out: a pilot under attack, with a
 * missile of each fate. */
static void save_missile_snapshots(void)
{
    const Protocol *protocol = protocol_newest();
    const Population population = {PUPPET_COUNT, PUPPET_COUNT, 1};
    const uint64_t tick = 2 * SNAPSHOT_INTERVAL;
    for (MissileFate fate = 0; fate < MISSILE_FATE_COUNT; fate++) {
        SnapshotHeader header = {
            .has_ship = true,
            .flight = {.grid.orientation = QUAT_IDENTITY, .reload[1][PART_GUN] = 5},
            .combat = {2, PUPPET_NEWCOMER, 0.5, THREAT_MISSILE, (Disablement)fate, 90, 200,
                       .task = {0}}};
        MissileRecord missile = {
            1,           PUPPET_NEWCOMER, fate,        tick,         {0, 0, -50},
            {0, 0, 200}, PUPPET_PILOT,    {30, 0, 40}, PUPPET_PILOT, 3};
        uint8_t buffer[MAX_UNRELIABLE_SIZE];
        BitStream stream = bits_writer(buffer, sizeof buffer);
        protocol->code_header(&stream, &header);
        protocol->code_record_type(&stream, RECORD_MISSILE);
        missile_code(&stream, &missile, tick, &population);
        protocol->code_record_type(&stream, RECORD_END);
        save_in(protocol, "snapshot", (Bytes){buffer, bits_size(&stream)});
    }
}

/* A pilot with a task, and an objective of each kind. */
static void save_objective_snapshots(void)
{
    const Protocol *protocol = protocol_newest();
    for (ObjectiveKind kind = 0; kind < OBJECTIVE_KIND_COUNT; kind++) {
        SnapshotHeader header = {.has_ship = true,
                                 .flight.grid.orientation = QUAT_IDENTITY,
                                 .combat = {.lock_target = NO_SEAT, .task = {2, 0.5}}};
        const Objective objective = {.label = "Alpha",
                                     .position = {0, 700, 0},
                                     .velocity = {70, 0, 0},
                                     .radius = 60,
                                     .holder = TEAM_BLUE,
                                     .progress = 0.5,
                                     .kind = kind,
                                     .acceleration = {0, -9, 0},
                                     .inner_radius = 20,
                                     .top_speed = 10,
                                     .taker = TEAM_ORANGE};
        uint8_t buffer[MAX_UNRELIABLE_SIZE];
        BitStream stream = bits_writer(buffer, sizeof buffer);
        protocol->code_header(&stream, &header);
        protocol->code_record_type(&stream, RECORD_OBJECTIVE);
        objective_code(&stream, &(ObjectiveRecord){3, 1, objective});
        protocol->code_record_type(&stream, RECORD_END);
        save_in(protocol, "snapshot", (Bytes){buffer, bits_size(&stream)});
    }
}

/* An input whose block is not empty. */
static void save_later_controls(void)
{
    const Protocol *protocol = protocol_newest();
    Puppets *puppets = puppets_create(protocol);
    puppets_fly(puppets, (PilotInput){.assist = true,
                                      .fire_second = true,
                                      .boost = true,
                                      .hold = HOLD_ORBIT,
                                      .hold_value = 200});
    const Conversation *said = &puppets->peers[PUPPET_PILOT].said;
    save_in(protocol, "from_client", utterance_bytes(&said->items[said->count - 1]));
    puppets_destroy(puppets);
}

/* As replay.c reads it. */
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

/* Of an ordinary match, since no other can be verified. */
static void save_new_replay(void)
{
    RigDef def = rig_default_def(MEDIUM_SIMULATED);
    def.server.asteroid_count = 4;
    def.server.max_players = def.server.bots = 2;
    Rig *rig = rig_create(&def);
    msgpack_sbuffer file = {0};
    Tape *tape = tape_start(rig->server, 0, keep_plain_block, &file);
    rig_add_client(rig, (ClientDef){.name = "Ada"}, PERFECT_LINK);
    rig_await_play(rig, 1);
    client_leave(rig->guests.items[0]->client);
    rig_run(rig, 0.1);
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

/* The start of its picture, unpacked so that mutations get at it. */
static void save_old_replay(const char *path)
{
    Error error;
    ReplayReader *reader = replay_open(path, &error);
    insist(reader != NULL, &error);
    msgpack_sbuffer file = {0};
    ReplayBlock header = {BLOCK_HEADER, .tick = reader->first_tick};
    fields_write(&header.records, describe_header, &reader->header);
    keep_plain_block(&file, header);
    for (uint32_t i = 0; i < reader->blocks.count; i++) {
        const Label *label = &reader->blocks.items[i].label;
        if (label->kind >= BLOCK_CHAPTER && label->tick < reader->first_tick + OLD_REPLAY_TICKS) {
            Bytes records;
            insist(replay_unpack(reader, i, &records, &error), &error);
            ReplayBlock block = {label->kind, label->tick, .tick_count = label->tick_count};
            msgpack_sbuffer_write(&block.records, (const char *)records.data, records.size);
            keep_plain_block(&file, block);
        }
    }
    save("replay", file.data, file.size);
    msgpack_sbuffer_destroy(&file);
    replay_close(reader);
}

static void save_hub_packet(HubPacket packet)
{
    save("hub", packet.bytes, packet.size);
    for (int route = 0; route < HUB_ROUTE_ACCEPTABLE; route++) {
        uint8_t script[4 + MAX_DATAGRAM_SIZE] = {HUB_SCRIPT_MARK, route | HUB_ROUTE_ACCEPTABLE};
        big_endian_store(script + 2, 2, packet.size);
        memcpy(script + 4, packet.bytes, packet.size);
        save("hub", script, 4 + packet.size);
    }
}

static void save_hub_messages(void)
{
    const ServerId server = {{{1}}, DEFAULT_PORT};
    const AddressList addresses = {{address_ipv4(0xC0A80102, 1), {.port = 2}}, 2};
    const ServerInfo info = {.name = "Seed", .mode = "teams"};
    const HubMessage messages[] = {
        {.kind = HUB_COOKIE},
        {HUB_REGISTER, .registration = {.port = 1, .advert = {info, true, 2, 3, addresses, "a:1"}}},
        {HUB_REGISTERED, .registered.place = "[::1]:2"},
        {HUB_CALL, .call = {server, true}},
        {HUB_ANSWER, .answer = {HUB_GRANTED, addresses, 7}},
        {HUB_INTRODUCTION, .introduction = {addresses.items[0], 1, 2}},
        {.kind = HUB_PUNCH},
        {.kind = HUB_LIST},
        {HUB_PAGE, .page = {0, 5, 1, {{server, info, addresses.items[1], 9}}}},
    };
    for (size_t i = 0; i < COUNT_OF(messages); i++) {
        save_hub_packet(hub_message_write(&messages[i]));
    }
    save_hub_packet(
        relayed_write(1, (Bytes){(uint8_t[50]){DATAGRAM_MARK, DATAGRAM_INITIATION}, 50}));
    save_hub_packet(lost_write(1));
    char invite[INVITE_SIZE];
    invite_text(&(Invite){"[2001:db8::1]:5", server}, invite);
    save("hub", invite, strlen(invite));
}

static void save_ships(void)
{
    for (int stock = 0; stock < STOCK_COUNT; stock++) {
        Design design;
        stock_design(stock, &design);
        char *text = ship_file_text(&design);
        save("ship", text, strlen(text));
        free(text);

        char code[SHIP_CODE_SIZE];
        ship_code_write(&design, code);
        save("ship_code", code, strlen(code));
        uint8_t packed[SHIP_PACKING_MOST_BITS / 8];
        BitStream bits = bits_writer(packed, sizeof packed);
        ship_pack(&bits, &design);
        save("ship_code", packed, bits_size(&bits));
    }
}

static void save_queries(void)
{
    for (int wants_players = 0; wants_players < 2; wants_players++) {
        const Query query = {wants_players, "xyz"};
        const QueryPacket packets[] = {query_write(&query),
                                       query_write_reply(&query, &(ServerInfo){.name = "Seed"},
                                                         &(QueryPlayer){"Ada", 1, 2}, 1)};
        save("query", packets[0].bytes, packets[0].size);
        save("query", packets[1].bytes, packets[1].size);
    }
}

static void save_commands(void)
{
    static const char *const COMMANDS[] = {
        "status\nplayers\nsay \"a b\"\nkick Ada why\nstop",
        "mute Ada 1h why\nmutes\nunmute 1\nkick 1\nrecent\nunkick Ada",
        "promote Ada admin\nstaff\n/whois 1\n/promote 1\ndemote Ada\n/help ban",
        "allow 1 2h\nallow-list on\nallowed\ndisallow Ada\nban-address 1\nunban Ada",
        "/vote mode race why\n/no\nvote\nvote veto\n/vote kick 1\n/team hi",
        "/ignore 1\n/ignore\n/unignore all\n/vote next\n/yes\nvote pass",
        "/whoami\n/players\n/motd\n/kick 1",
        "ban 1 7d why\nbans\nunban Ada\nban 10.0.0.0/8",
        "top 2\nrank Ada\n/rank Twin\n/top\nforget Ada\n/forget me confirm",
        "bots 1\nmode relay\nnext round\nreload\nrecord a\nrecord stop",
        "set rotation teams light 5m, race max-cost=700\nset class=medium\nrotation\nset",
        "set ready-up on\nstart\npause\nresume\nstop in 5 min why\nrestart round\nstop cancel"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        save("admin", COMMANDS[i], strlen(COMMANDS[i]));
    }
}

int main(int argc, char **argv)
{
    insist(argc >= 2, &(Error){"usage: fuzz_seeds FOLDER REPLAY..."});
    root = argv[1];
    for (uint32_t version = OLDEST_PROTOCOL; version <= NEWEST_PROTOCOL; version++) {
        save_messages(protocol_of_version(version));
        save_snapshots(protocol_of_version(version));
    }
    save_missile_snapshots();
    save_objective_snapshots();
    save_later_controls();
    save_new_replay();
    for (int i = 2; i < argc; i++) {
        save_old_replay(argv[i]);
    }
    save_datagrams();
    save_hub_messages();
    save_ships();
    save_queries();
    save_commands();
    return 0;
}
