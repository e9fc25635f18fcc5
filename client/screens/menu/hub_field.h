/* The box in which a player names their hub, for joining and for hosting alike. */
#pragma once

#include "client/storage/preferences.h"
#include "client/ui/text_field.h"

TextField hub_field_create(const Preferences *preferences);

/* Puts it in the preferences. Of an invite it keeps the hub. True if that changed them. */
bool hub_field_keep(const TextField *field, Preferences *preferences);
