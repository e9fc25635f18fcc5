/* The screens, and the ways between them. */
#pragma once

#include "client/screens/builder/builder_screen.h"
#include "client/screens/drop.h"
#include "client/screens/flight/flight_screen.h"
#include "client/screens/menu/menu_screen.h"
#include "client/screens/replay/replay_screen.h"
#include "client/screens/school/school.h"

typedef enum {
    SCREEN_MENU,
    SCREEN_FLIGHT,
    SCREEN_BUILDER,
    SCREEN_REPLAY,
    SCREEN_NONE, /* the player has quit */
} ScreenId;

/* Zeroed is ready for one of the ways to open. */
typedef struct {
    ScreenId current;
    MenuScreen menu;
    FlightScreen flight;
    ReplayScreen replay;
    BuilderScreen builder;
    School school; /* which lies over the flight or the builder */
    Drop drop;     /* whose dialog lies over any screen */
    bool has_builder;
    bool quitting;         /* set it to quit, which waits for consent if that would lose work */
    Error quit_risk;       /* the question, while it is asked */
    bool failure_is_final; /* the flight was asked for on the command line */
    Error refusal;         /* of the ship for that flight, until the offer of others is answered */
} Screens;

void screens_open_menu(Screens *screens);

/* The menu, under the dialog that greets a new player. */
void screens_open_welcome(Screens *screens, const Shell *shell);

/* It waits for the name server, so it is for before the window opens. */
bool screens_open_flight(Screens *screens, const Shell *shell, const char *address, Error *error);

void screens_open_match(Screens *screens, const Shell *shell);

bool screens_open_replay(Screens *screens, const char *path, Error *error);

/* The source may be NULL, as for builder_screen_init. */
bool screens_open_builder(Screens *screens, const Shell *shell, const char *source, Error *error);

/* schooling.c. A frame of a lesson is one of the flight or the builder, with the school over it. */
void screens_open_lesson(Screens *screens, Shell *shell, LessonId lesson);
Route screens_lesson_frame(Screens *screens, Shell *shell, Error *error);

/* Tells the player of a fault that does not stop the game, on whichever screen is open. */
void screens_warn(Screens *screens, const Shell *shell, const char *title, const Error *warning);

/* Waits for the builder's draft. True, with the cause, if there are changes in memory alone. */
bool screens_would_lose_work(Screens *screens, Error *cause);

/* quit.c: in each frame while `quitting`, over any screen. */
void screens_try_to_quit(Screens *screens, Shell *shell);

void screens_free(Screens *screens);

/* Fills the shell's stage and canvas. False if a flight that screens_open_flight began has failed;
 * other failures are shown in the menu, and so is a refused ship if another would do. */
bool screens_frame(Screens *screens, Shell *shell, Error *error);

/* While no frames can be made: keeps the player in their match, if they are in one. */
void screens_keep_alive(Screens *screens, double now_s);

/* Whether a match is on the screen. */
bool screens_in_flight(const Screens *screens);
