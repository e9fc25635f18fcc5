/* Flying in a match, from dialling to leaving. */
#pragma once

#include "client/flight/uplink.h"
#include "client/flight/watcher.h"
#include "client/hud/network_graph.h"
#include "client/screens/common/match_view.h"
#include "client/screens/common/settings_dialog.h"
#include "client/screens/common/ship_picker.h"
#include "client/screens/flight/attempt.h"
#include "client/screens/flight/invitation.h"
#include "client/screens/flight/lessons.h"
#include "client/ui/key_hints.h"

/* Zeroed is ready for one of the ways to start. */
typedef struct {
    Uplink connection;
    char address[256];     /* empty for local play */
    Fingerprint known_key; /* as remembered from an earlier visit; zeroed if none */
    bool key_noted;
    bool test_flight;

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
    Lessons lessons;
    RecordAttempt attempt;

    bool shows_keys, shows_forces, shows_network, shows_menu, chatting;
    TextField chat;
    int menu_selected;
    ShipPicker picker;
    SettingsDialog settings;
    Invitation invitation;
} FlightScreen;

static inline bool flight_has_controls(const FlightScreen *flight)
{
    return !flight->shows_menu && !flight->chatting;
}

/* The address is as the player gave it, and the server is what it was found to be. */
bool flight_screen_join(FlightScreen *flight, const Shell *shell, const char *address,
                        const AddressList *server, Error *error);
void flight_screen_play_bots(FlightScreen *flight, const Shell *shell);
bool flight_screen_host(FlightScreen *flight, const Shell *shell, Address bind, Error *error);

/* Alone, and with no limit on cost. */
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

/* trust.c: before dialling, once it has joined, and when it has ended. */
Fingerprint flight_recall_key(FlightScreen *flight, const Shell *shell, const char *address);
void flight_note_key(FlightScreen *flight, const Shell *shell);
void flight_explain_failure(const FlightScreen *flight, const Shell *shell, Error *error);

/* The parts of a frame that have files of their own. */
Camera flight_move_camera(FlightScreen *flight, const Shell *shell, const Scene *scene,
                          double frame_s);
void flight_mode_frame(FlightScreen *flight, Shell *shell, const HudView *view);
void flight_chat_frame(FlightScreen *flight, Ui *ui);
Route flight_menu_frame(FlightScreen *flight, Shell *shell);
bool flight_suit_key(KeyHint *hint, const Rules *rules); /* false if they give it no use */
void flight_draw_keys(const FlightScreen *flight, Ui *ui);
void flight_draw_hints(FlightScreen *flight, Shell *shell);
