#include "protocol/transport/enet_wire.h"

#include <enet/enet.h>
#include <string.h>

#include "protocol/transport/transport.h"

enum {
    SHORT_HEADER_SIZE = 2, /* without the time of sending */
    CONTROL_CHANNEL = 0xFF,
    HANDSHAKE_SEQUENCE = 1,
    WOULD_ENCRYPT = 0x4E4F4953, /* "NOIS", as the data of a CONNECT */

    /* ENet allocates a bitmap for whatever count a fragment declares, and an entry for each command
     * that waits for an earlier one. Its limits count neither. */
    MAX_FRAGMENTS = MAX_RELIABLE_SIZE / 512,
    MAX_WAITING_COMMANDS = 512,
};

_Static_assert(ENET_CONNECT_SIZE == sizeof(ENetProtocolHeader) + sizeof(ENetProtocolConnect), "");
_Static_assert(ENET_VERIFY_SIZE == sizeof(ENetProtocolHeader) + sizeof(ENetProtocolVerifyConnect),
               "");

static uint16_t flags_of(Bytes datagram)
{
    return (uint16_t)(big_endian_load(datagram.data, 2) & ENET_PROTOCOL_HEADER_FLAG_MASK);
}

static size_t header_size(Bytes datagram)
{
    return flags_of(datagram) & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME ? sizeof(ENetProtocolHeader)
                                                                    : SHORT_HEADER_SIZE;
}

static void write_label(uint8_t *datagram, EnetLabel label, uint16_t flags)
{
    big_endian_store(
        datagram, 2,
        (uint16_t)(flags | label.session << ENET_PROTOCOL_HEADER_SESSION_SHIFT | label.peer));
}

bool enet_read_label(Bytes datagram, EnetLabel *label)
{
    if (datagram.size < sizeof(ENetProtocolHeader) ||
        flags_of(datagram) & ENET_PROTOCOL_HEADER_FLAG_COMPRESSED) {
        return false;
    }
    const uint64_t word = big_endian_load(datagram.data, 2);
    *label = (EnetLabel){word & ENET_PROTOCOL_MAXIMUM_PEER_ID,
                         word >> ENET_PROTOCOL_HEADER_SESSION_SHIFT & (ENET_SESSION_COUNT - 1)};
    return true;
}

static ENetProtocolCommand type_of(const ENetProtocol *command)
{
    return command->header.command & ENET_PROTOCOL_COMMAND_MASK;
}

static size_t payload_size(const ENetProtocol *command)
{
    switch (type_of(command)) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        return ntohs(command->sendReliable.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
        return ntohs(command->sendUnreliable.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
        return ntohs(command->sendUnsequenced.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT:
        return ntohs(command->sendFragment.dataLength);
    default:
        return 0;
    }
}

/* Returns the command's size with its payload; 0 if it is unknown or cut short. */
static size_t read_command(Bytes rest, ENetProtocol *command)
{
    *command = (ENetProtocol){0};
    memcpy(command, rest.data, rest.size < sizeof *command ? rest.size : sizeof *command);
    if (type_of(command) >= ENET_PROTOCOL_COMMAND_COUNT) {
        return 0;
    }
    const size_t size = enet_protocol_command_size(command->header.command) + payload_size(command);
    return size <= rest.size ? size : 0;
}

static bool read_first_command(Bytes datagram, ENetProtocol *command)
{
    return enet_read_label(datagram, &(EnetLabel){0}) &&
           read_command(bytes_from(datagram, header_size(datagram)), command) > 0;
}

static bool acknowledges_handshake(const ENetProtocol *command)
{
    return type_of(command) == ENET_PROTOCOL_COMMAND_ACKNOWLEDGE &&
           command->header.channelID == CONTROL_CHANNEL &&
           ntohs(command->acknowledge.receivedReliableSequenceNumber) == HANDSHAKE_SEQUENCE;
}

/* One from the past is a repeat, which ENet acknowledges and drops. */
static bool is_within_reach(uint16_t sequence, uint16_t delivered)
{
    const uint16_t ahead = (uint16_t)(sequence - delivered);
    return ahead <= MAX_WAITING_COMMANDS || ahead > INT16_MAX;
}

/* A reliable command that is held back is not acknowledged, so it comes again. */
static bool may_pass(const ENetProtocol *command, uint16_t delivered)
{
    const uint16_t sequence = ntohs(command->header.reliableSequenceNumber);
    switch (type_of(command)) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        return is_within_reach(sequence, delivered);
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
        return is_within_reach(ntohs(command->sendFragment.startSequenceNumber), delivered) &&
               ntohl(command->sendFragment.fragmentCount) <= MAX_FRAGMENTS;
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
        return sequence == delivered; /* else it would wait */
    case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT:
    case ENET_PROTOCOL_COMMAND_CONNECT:
        return false;
    default:
        return !acknowledges_handshake(command); /* a cookie would pass for a round trip */
    }
}

size_t enet_screen(Bytes datagram, EnetLabel label, uint16_t delivered, uint8_t *screened)
{
    if (!enet_read_label(datagram, &(EnetLabel){0})) {
        return 0;
    }
    size_t kept = header_size(datagram);
    memcpy(screened, datagram.data, kept);
    write_label(screened, label, flags_of(datagram));
    Bytes rest = bytes_from(datagram, kept);
    for (int i = 0; i < ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS && rest.size > 0; i++) {
        ENetProtocol command;
        const size_t size = read_command(rest, &command);
        if (size == 0) {
            break;
        }
        if (may_pass(&command, delivered)) {
            memcpy(screened + kept, rest.data, size);
            kept += size;
        }
        rest = bytes_from(rest, size);
    }
    return kept > header_size(datagram) ? kept : 0;
}

/* Of one command, which has the handshake's sequence number and asks to be acknowledged. */
static void write_handshake(uint8_t *datagram, EnetLabel label, uint16_t sent_time,
                            ENetProtocolCommand type, ENetProtocol command)
{
    command.header =
        (ENetProtocolCommandHeader){(enet_uint8)(type | ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE),
                                    CONTROL_CHANNEL, htons(HANDSHAKE_SEQUENCE)};
    write_label(datagram, label, ENET_PROTOCOL_HEADER_FLAG_SENT_TIME);
    big_endian_store(datagram + SHORT_HEADER_SIZE, 2, sent_time);
    memcpy(datagram + sizeof(ENetProtocolHeader), &command,
           enet_protocol_command_size((enet_uint8)type));
}

void enet_write_connect(const EnetConnect *connect, uint8_t datagram[ENET_CONNECT_SIZE])
{
    const ENetProtocolConnect command = {
        .outgoingPeerID = htons(connect->last.peer),
        .incomingSessionID = connect->last.session,
        .outgoingSessionID = connect->last.session,
        .mtu = htonl(MAX_DATAGRAM_SIZE),
        .windowSize = htonl(ENET_PROTOCOL_MAXIMUM_WINDOW_SIZE),
        .channelCount = htonl(1),
        .packetThrottleInterval = htonl(ENET_PEER_PACKET_THROTTLE_INTERVAL),
        .packetThrottleAcceleration = htonl(ENET_PEER_PACKET_THROTTLE_SCALE),
        .connectID = connect->id,
        .data = htonl(connect->would_encrypt ? WOULD_ENCRYPT : 0)};
    write_handshake(datagram, (EnetLabel){.peer = ENET_PROTOCOL_MAXIMUM_PEER_ID}, 0,
                    ENET_PROTOCOL_COMMAND_CONNECT, (ENetProtocol){.connect = command});
}

bool enet_read_connect(Bytes datagram, EnetConnect *connect)
{
    ENetProtocol command;
    if (!read_first_command(datagram, &command) ||
        type_of(&command) != ENET_PROTOCOL_COMMAND_CONNECT) {
        return false;
    }
    *connect =
        (EnetConnect){{ntohs(command.connect.outgoingPeerID), command.connect.incomingSessionID},
                      command.connect.connectID,
                      ntohl(command.connect.data) == WOULD_ENCRYPT};
    return connect->last.peer < ENET_PROTOCOL_MAXIMUM_PEER_ID;
}

void enet_write_verify(Bytes connect, EnetLabel label, uint16_t cookie,
                       uint8_t datagram[ENET_VERIFY_SIZE])
{
    /* The two commands have one layout, and the client expects most of its own fields back. */
    ENetProtocol command;
    read_first_command(connect, &command);
    ENetProtocolVerifyConnect *verify = &command.verifyConnect;
    verify->incomingSessionID = verify->outgoingSessionID = label.session;
    verify->mtu = htonl(MAX_DATAGRAM_SIZE);
    verify->channelCount = htonl(1);
    verify->incomingBandwidth = verify->outgoingBandwidth = 0;
    write_handshake(datagram, label, cookie, ENET_PROTOCOL_COMMAND_VERIFY_CONNECT, command);
}

bool enet_read_verify(Bytes datagram, uint32_t id, EnetLabel *incoming, EnetLabel *outgoing)
{
    ENetProtocol command;
    const ENetProtocolVerifyConnect *verify = &command.verifyConnect;
    if (!read_first_command(datagram, &command) ||
        type_of(&command) != ENET_PROTOCOL_COMMAND_VERIFY_CONNECT || verify->connectID != id) {
        return false;
    }
    *outgoing = (EnetLabel){ntohs(verify->outgoingPeerID), verify->outgoingSessionID};
    return enet_read_label(datagram, incoming) && outgoing->peer < ENET_PROTOCOL_MAXIMUM_PEER_ID &&
           outgoing->session < ENET_SESSION_COUNT;
}

bool enet_read_cookie(Bytes datagram, uint16_t *cookie)
{
    ENetProtocol command;
    if (!read_first_command(datagram, &command) || !acknowledges_handshake(&command)) {
        return false;
    }
    *cookie = ntohs(command.acknowledge.receivedSentTime);
    return true;
}

/* A throttle's settings, a bandwidth limit or a ping. */
bool enet_is_first_command(Bytes datagram)
{
    ENetProtocol command;
    return read_first_command(datagram, &command) &&
           command.header.command & ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE &&
           command.header.channelID == CONTROL_CHANNEL && datagram.size >= ENET_PROBE_SIZE &&
           type_of(&command) != ENET_PROTOCOL_COMMAND_DISCONNECT &&
           (uint16_t)(ntohs(command.header.reliableSequenceNumber) - HANDSHAKE_SEQUENCE - 1) < 2;
}

void enet_write_probe(EnetLabel label, uint16_t cookie, uint8_t datagram[ENET_PROBE_SIZE])
{
    write_handshake(datagram, label, cookie, ENET_PROTOCOL_COMMAND_PING, (ENetProtocol){0});
}
