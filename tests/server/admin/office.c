#include "tests/server/admin/office.h"

#include <string.h>

#include "shared/platform/disk/memory_stream.h"
#include "tests/support/suite.h"

static void attach_admin(Office *office)
{
    const FilePath folder = path_format("%s", scratch_folder());
    Server *server = office->rig->server;
    Error error;
    office->admin = admin_create(
        &(AdminDef){host_settings_of(&office->rig->def.server), .data_folder = &folder});
    ck_assert_msg(admin_load(office->admin, &error), "%s", error.message);
    admin_attach(office->admin, server, recorder_create(server));
}

static void detach_admin(Office *office)
{
    Recorder *recorder = office->admin->recorder;
    admin_destroy(office->admin);
    recorder_destroy(recorder);
}

void office_open(Office *office, const RigDef *def)
{
    RigDef usual = rig_default_def(MEDIUM_SIMULATED);
    usual.server.asteroid_count = 0;
    office->rig = rig_create(def != NULL ? def : &usual);
    attach_admin(office);
}

void office_close(Office *office)
{
    detach_admin(office);
    rig_destroy(office->rig);
}

void office_restart(Office *office)
{
    detach_admin(office);
    rig_restart_server(office->rig);
    attach_admin(office);
}

static const char *keep_reply(Office *office, MemoryStream *stream)
{
    snprintf(office->reply, sizeof office->reply, "%s", memory_stream_close(stream));
    free(stream->text);
    return office->reply;
}

bool office_command(Office *office, const char *line)
{
    MemoryStream reply;
    const bool done =
        admin_execute(office->admin, &ADMIN_CONSOLE, line, memory_stream_open(&reply));
    keep_reply(office, &reply);
    rig_run(office->rig, 0.3);
    return done;
}

Guest *office_join(Office *office, const char *name)
{
    Guest *guest = rig_add_client(office->rig, (ClientDef){.name = name}, GOOD_LINK);
    rig_run(office->rig, 0.5);
    return guest;
}

Guest *office_join_from(Office *office, const char *name, const char *address)
{
    Guest *guest = rig_add_client(office->rig, (ClientDef){.name = name}, GOOD_LINK);
    Address *own = &guest->line.socket->socket.address;
    const uint16_t port = own->port;
    ck_assert(address_parse_host(address, own));
    own->port = port;
    rig_run(office->rig, 0.5);
    return guest;
}

Guest *office_join_as(Office *office, const char *name, Rank rank)
{
    Guest *guest = office_join(office, name);
    char line[128];
    snprintf(line, sizeof line, "promote %s %s", name, RANK_NAMES[rank]);
    ck_assert_msg(office_command(office, line), "%s", office->reply);
    return guest;
}

Guest *office_join_in_the_clear(Office *office, const char *name, const Identity *identity)
{
    office->rig->wiring.released = true;
    Guest *guest = rig_add_client(
        office->rig, (ClientDef){.name = name, .identity = identity, .newest_protocol = 1},
        GOOD_LINK);
    office->rig->wiring.released = false;
    rig_run(office->rig, 3); /* a key that is in use waits for a sign of its other client */
    return guest;
}

const ClientStatus *office_rejoin(Office *office, Guest *guest)
{
    guest_crash(guest);
    guest_start(guest);
    rig_run(office->rig, 0.5);
    return client_status(guest->client);
}

const char *office_hear(Office *office, Guest *guest)
{
    MemoryStream heard;
    FILE *out = memory_stream_open(&heard);
    for (ClientEvent event; client_next_event(guest->client, &event);) {
        if (event.type == CLIENT_EVENT_CHAT) {
            fprintf(out, "%s: %s\n", event.name, event.text);
        } else if (event.type == CLIENT_EVENT_NOTICE) {
            fprintf(out, "%s\n", event.text);
        }
    }
    return keep_reply(office, &heard);
}

const char *office_type(Office *office, Guest *guest, const char *line)
{
    office_hear(office, guest);
    client_send_chat(guest->client, line);
    rig_run(office->rig, 1); /* long enough for the rate limit to allow another command */
    return office_hear(office, guest);
}
