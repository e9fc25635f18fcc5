/* Flying in a match, from dialling to leaving. */
#pragma once

#include "client/flight/uplink.h"
#include "client/flight/particles.h"
#include "client/hud/hud.h"
#include "client/hud/network_graph.h"
#include "client/screens/ship_picker.h"
#include "client/ui/feed.h"
#include "client/view/chase_camera.h"

/* Zeroed is ready for one of the three ways to start. */
typedef struct {
    Uplink connection;
    char address[256]; /* empty for local play */
    bool test_flight;

    Helm helm;
    ChaseCamera chase;
    ChaseSubject subject; /* the own ship, or where its wreck drifts */
    Vec3 velocity;        /* m/s, of the subject */
    bool alive;
    uint32_t generation; /* of the own ship */
    double flown_s;      /* since the first life began */

    Particles particles;
    HudMemory memory;
    Feed feed;
    NetworkGraph graph;
    char fate[NAME_SIZE + 32]; /* how the last life ended */

    bool shows_keys, shows_forces, shows_network, shows_menu;
    int menu_selected;
    ShipPicker picker;
} FlightScreen;

bool flight_screen_join(FlightScreen *flight, const Shell *shell, const char *address,
                        Error *error);
void flight_screen_play_bots(FlightScreen *flight, const Shell *shell);

/* Alone, and with no limit on cost. */
void flight_screen_test(FlightScreen *flight, const Shell *shell, const Design *design);

/* Leaves it zeroed. */
void flight_screen_leave(FlightScreen *flight);

/* The error is set with ROUTE_FAILED. */
Route flight_screen_frame(FlightScreen *flight, Shell *shell, Error *error);

/* The parts of a frame that have files of their own. */
void flight_take_events(FlightScreen *flight, const Ui *ui);
Route flight_menu_frame(FlightScreen *flight, Shell *shell);
void flight_draw_keys(Ui *ui);
void flight_draw_hints(const FlightScreen *flight, Ui *ui);
