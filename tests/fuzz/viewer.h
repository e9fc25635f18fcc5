/* The game's own screens with no window. A frame ends in the lists of models, glows and flat shapes
 * that OpenGL would be given. */
#pragma once

#include "client/screens/flight/flight_screen.h"

/* Starts a frame. The shell lasts from run to run, for its glyphs and the room in its lists. */
Shell *viewer_begin_frame(double now_s);

/* Updates the client and draws its match. The panel is any number, and picks what is open. */
void viewer_show_flight(FlightScreen *flight, double now_s, uint32_t panel);

/* Its client hears the transport, and is destroyed by flight_screen_leave. */
void viewer_join(FlightScreen *flight, Transport *transport, uint32_t protocol);
