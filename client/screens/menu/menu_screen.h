/* The first screen: the player's ship cruising past a planet, and the ways to play. */
#pragma once

#include "client/screens/common/settings_dialog.h"
#include "client/screens/common/ship_picker.h"
#include "client/screens/common/showpiece.h"
#include "client/screens/menu/join_dialog.h"
#include "client/screens/menu/key_warning.h"
#include "client/screens/menu/match_dialog.h"
#include "client/screens/menu/password_prompt.h"
#include "client/screens/menu/replay_picker.h"
#include "protocol/datagram/lookup.h"

/* Zeroed is ready for menu_screen_enter. */
typedef struct {
    Showpiece showpiece;
    int selected;
    ShipPicker picker;
    MatchDialog match;
    JoinDialog join;
    KeyWarning key_warning;
    PasswordPrompt password_prompt;
    ReplayPicker replays;
    SettingsDialog settings;

    /* Joining and hosting wait for their address. */
    Lookup *lookup;
    Route awaited;
    AddressList found; /* with ROUTE_JOIN or ROUTE_HOST */

    const char *problem_title;
    Error problem; /* to be shown before anything else; empty for none */
} MenuScreen;

void menu_screen_enter(MenuScreen *menu, const Shell *shell);
void menu_screen_free(MenuScreen *menu);
Route menu_screen_frame(MenuScreen *menu, Shell *shell);
