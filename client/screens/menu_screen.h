/* The first screen: the player's ship cruising past a planet, and the ways to play. */
#pragma once

#include "client/screens/ship_picker.h"
#include "client/screens/showpiece.h"
#include "client/ui/text_field.h"

/* Zeroed is ready for menu_screen_enter. */
typedef struct {
    Showpiece showpiece;
    int selected;
    ShipPicker picker;
    bool joining;
    int focused_field;
    TextField address;
    TextField name;
    Error problem; /* why the last flight ended; empty for none */
} MenuScreen;

void menu_screen_enter(MenuScreen *menu, const Shell *shell);
void menu_screen_free(MenuScreen *menu);
Route menu_screen_frame(MenuScreen *menu, Shell *shell);
