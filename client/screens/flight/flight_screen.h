/* Flying in a match, from dialling to leaving. */
#pragma once

#include "client/flight/uplink.h"
#include "client/flight/watcher.h"
#include "client/hud/network_graph.h"
#include "client/screens/common/match_view.h"
#include "client/screens/common/settings_dialog.h"
#include "client/screens/common/ship_picker.h"
#include "client/screens/common/trial_dialog.h"
#include "client/screens/flight/attempt.h"
#include "client/screens/flight/chat_box.h"
#include "client/screens/flight/feedback.h"
#include "client/screens/flight/hints.h"
#include "client/screens/flight/invitation.h"
#include "client/screens/flight/logbook.h"
#include "client/screens/flight/people_panel.h"
#include "client/screens/flight/run_dialog.h"
#include "client/ui/key_hints.h"

enum {
    FIRST_PROTOCOL_WITH_STANDBY = 2,
    FIRST_PROTOCOL_WITH_REFITS = 2, /* in the warm-up */
};

/* Zeroed is ready for one of the ways to start. */
typedef struct {
    Uplink connection;
    char address[256];     /* empty for local play */
    Fingerprint known_key; /* as remembered from an earlier visit; zeroed if none */
    bool key_noted;
    bool test_flight;
    Design tested; /* in that flight */
    bool in_school;
    bool halted; /* under a dialog of the school's */

    double building_until_s; /* the pilot counts as being in the builder until then */
    Design rebuilt;          /* the ship that the builder was last opened on */

    Helm helm;
    ChaseCamera chase;
    ChaseSubject subject; /* the own ship, or where its wreck drifts */
    Vec3 velocity;        /* m/s, of the subject */
    bool alive;
    uint32_t generation; /* of the own ship */
    CombatStatus heard;  /* as the cockpit last sounded it */
    Watcher watcher;     /* while it spectates */

    MatchView view;
    NetworkGraph graph;
    Hints hints;
    RecordAttempt attempt;
    Logbook logbook;
    Feedback feedback;

    bool shows_keys, shows_forces, shows_network, shows_menu;
    bool shows_leaderboard; /* over the menu */
    ChatBox chat;
    PeoplePanel people;
    int menu_selected;
    Route leaving; /* that a host is being asked about; else ROUTE_STAY */
    ShipPicker picker;
    SettingsDialog settings;
    TrialDialog trial;
    RunDialog run;
    Invitation invitation;
} FlightScreen;

/* Local play stands still under whatever hides it. */
static inline bool flight_is_paused(const FlightScreen *flight)
{
    return (flight->shows_menu || flight->shows_keys || flight->view.ships.open ||
            flight->halted) &&
           uplink_can_pause(&flight->connection);
}

static inline bool flight_has_controls(const FlightScreen *flight)
{
    return !flight->shows_menu && !flight->chat.open && !flight->people.open &&
           !flight->view.ships.open && !flight->halted && !flight_is_paused(flight);
}

/* Whether there can be others to list, and a server that lists them. */
static inline bool flight_has_people(const FlightScreen *flight)
{
    return !uplink_can_pause(&flight->connection) && client_has_social(flight->connection.client);
}

/* There is no round, no score, and nobody else. */
static inline bool flight_is_practice(const FlightScreen *flight)
{
    return flight->test_flight || flight->in_school;
}

/* Local play has no need: its menu pauses it, and starts it again. */
static inline bool flight_may_run_match(const FlightScreen *flight)
{
    return client_status(flight->connection.client)->rank >= RANK_MODERATOR &&
           !uplink_can_pause(&flight->connection);
}

/* The address is as the player gave it, and the server is what it was found to be. */
bool flight_screen_join(FlightScreen *flight, const Shell *shell, const char *address,
                        const AddressList *server, Error *error);
void flight_screen_play_bots(FlightScreen *flight, const Shell *shell);
bool flight_screen_host(FlightScreen *flight, const Shell *shell, Address bind, Error *error);

/* A match with no socket. */
void flight_play_locally(FlightScreen *flight, const ServerDef *server, const ClientDef *player);

/* On the firing range, with no limit on cost. */
void flight_screen_test(FlightScreen *flight, const Shell *shell, const Design *design);

/* Leaves it zeroed. */
void flight_screen_leave(FlightScreen *flight);

/* The error is set with ROUTE_FAILED. */
Route flight_screen_frame(FlightScreen *flight, Shell *shell, Error *error);

/* In place of a frame: lets go of the controls, and keeps up with the server. */
void flight_screen_keep_alive(FlightScreen *flight, double now_s);

/* After ROUTE_FAILED: whether it was because the server lacks its known key, and what it has. */
bool flight_key_has_changed(const FlightScreen *flight, Fingerprint *shown);

/* Likewise, whether it was for want of the right password. */
bool flight_lacks_password(const FlightScreen *flight);

/* Likewise, whether it was for the ship that the player brought. */
bool flight_ship_was_refused(const FlightScreen *flight);

/* As far as the server has told them. */
MatchLimits flight_limits(const FlightScreen *flight);

/* With any salvage added to the limit on cost. Between connections, only the limits are the
 * match's. */
Rules flight_rules(const FlightScreen *flight);

/* ROUTE_STAY unless there is a test to end, or a pilot in a match. */
Route flight_way_to_builder(const FlightScreen *flight);

/* The ship that the player brought if it fits, or else the match's all-rounder. */
void flight_design(const FlightScreen *flight, const Shell *shell, Design *design);

/* Whether a pilot has no ship until the others have beaten a wave, and so watches them. */
bool flight_sits_out(const FlightScreen *flight, const Scene *scene);

/* What keeps the match from being shown as it is. The headline is NULL if nothing does. */
typedef struct {
    const char *headline, *detail;
    Colour colour;
} Holdup;

Holdup flight_holdup(const FlightScreen *flight);

/* bulletin.c. The last draws what the first does not tell of, and obeys the key for being ready. */
Holdup flight_pause_holdup(const FlightScreen *flight);
bool flight_may_say_ready(const FlightScreen *flight);
void flight_toggle_ready(FlightScreen *flight);
void flight_bulletin_frame(FlightScreen *flight, Ui *ui);

/* rebuild.c. The first is for whenever the pilot does something in the builder: their next ship
 * then waits, and they are not idle. */
void flight_note_building(FlightScreen *flight, double now_s);
void flight_pass_on_news(FlightScreen *flight, Shell *shell, Feed *feed);
Summary flight_summarise(const FlightScreen *flight, double now_s);

bool flight_refits_at_once(const FlightScreen *flight); /* a ship that is chosen now */

/* test_flight.c. The first starts it afresh, as the player's preferences now have it. */
void flight_set_range(FlightScreen *flight, const Shell *shell);
void flight_draw_readout(const FlightScreen *flight, Ui *ui);

/* leaving.c. The first holds back a route by which a host would end the match. */
Route flight_ask_to_leave(FlightScreen *flight, Route route);
Route flight_leaving_frame(FlightScreen *flight, Shell *shell);

/* trust.c: before dialling, once it has joined, and when it has ended. */
Fingerprint flight_recall_key(FlightScreen *flight, const Shell *shell, const char *address);
void flight_note_key(FlightScreen *flight, const Shell *shell);
void flight_explain_failure(const FlightScreen *flight, const Shell *shell, Error *error);

/* The parts of a frame that have files of their own. */
Camera flight_move_camera(FlightScreen *flight, const Shell *shell, const Scene *scene,
                          double frame_s);
void flight_stage_cockpit(const FlightScreen *flight, Shell *shell, const Scene *scene);
void flight_mode_frame(FlightScreen *flight, Shell *shell, const HudView *view);
Route flight_menu_frame(FlightScreen *flight, Shell *shell);
bool flight_suit_key(KeyHint *hint, const Rules *rules); /* false if they give it no use */
void flight_draw_keys(const FlightScreen *flight, Ui *ui);
void flight_draw_hints(FlightScreen *flight, Shell *shell, const HudView *view);
