/* The first screen: the ways to play, over a ship cruising past a planet. */
#pragma once

#include "client/screens/common/hangar_dialog.h"
#include "client/screens/common/settings_dialog.h"
#include "client/screens/common/ship_picker.h"
#include "client/screens/menu/cruise.h"
#include "client/screens/menu/join_dialog.h"
#include "client/screens/menu/key_warning.h"
#include "client/screens/menu/match_dialog.h"
#include "client/screens/menu/password_prompt.h"
#include "client/screens/menu/replay_picker.h"
#include "client/screens/menu/school_dialog.h"
#include "client/screens/menu/welcome.h"
#include "protocol/datagram/lookup.h"

/* Zeroed is ready. */
typedef struct {
    Cruise cruise;
    int selected;
    HangarDialog hangar;
    ShipPicker offer; /* of ships in place of one that a match refuses */
    Route offered_for;
    MatchDialog match;
    JoinDialog join;
    KeyWarning key_warning;
    PasswordPrompt password_prompt;
    ReplayPicker replays;
    SettingsDialog settings;
    bool shows_records;
    WelcomeDialog welcome;
    SchoolDialog school; /* its selection is the lesson of ROUTE_SCHOOL */

    /* Joining and hosting wait for their address. */
    Lookup *lookup;
    Route awaited;
    AddressList found; /* with ROUTE_JOIN or ROUTE_HOST */

    const char *problem_title;
    Error problem; /* to be shown before anything else; empty for none */
} MenuScreen;

void menu_screen_free(MenuScreen *menu);
Route menu_screen_frame(MenuScreen *menu, Shell *shell);

/* Says why a match refuses the player's ship, and offers those that fit. Accepting one takes the
 * route again. False if there is none to offer. */
bool menu_screen_offer_ships(MenuScreen *menu, const Shell *shell, const MatchLimits *limits,
                             const Error *refusal, Route route);
