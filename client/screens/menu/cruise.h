/* Behind the menu: a ship cruising past a planet. */
#pragma once

#include "client/screens/common/shell.h"
#include "client/screens/common/showpiece.h"

/* Zeroed is ready. */
typedef struct {
    Showpiece showpiece;
    Design shown;
    double framed_radius; /* m; eases toward the ship's */
    double parade_s;      /* for which the parade has run */
} Cruise;

void cruise_free(Cruise *cruise);

void cruise_show(Cruise *cruise, Shell *shell, const Design *design);

/* The stock ships of the classes fly by in turn, from the all-rounder of the player's matches.
 * With a caption, each is named. */
void cruise_parade(Cruise *cruise, Shell *shell, bool captioned);
