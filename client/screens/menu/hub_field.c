#include "client/screens/menu/hub_field.h"

#include <string.h>

#include "protocol/wire/text.h"

TextField hub_field_create(const Preferences *preferences)
{
    TextField field = text_field_create(preferences->hub, TEXT_FIELD_SIZE);
    field.placeholder = BUILT_IN_HUB[0] != '\0' ? BUILT_IN_HUB : "Your community’s, if it has one";
    return field;
}

bool hub_field_keep(const TextField *field, Preferences *preferences)
{
    TextField typed = *field;
    Invite invite;
    text_field_trim(&typed);
    const bool is_invite =
        invite_parse(typed.text, &invite, &(Error){""}) && invite_names_hub(&invite);
    const char *hub = is_invite ? invite.place : typed.text;
    const bool changed = strcmp(hub, preferences->hub) != 0;
    text_copy(preferences->hub, sizeof preferences->hub, hub);
    return changed;
}
