/* The vote in progress, with its tally and its keys, and for a moment how it ended. */
#pragma once

#include "client/core/client.h"
#include "client/ui/widgets.h"

/* Draw it after the other panels, which it keeps off. */
void vote_card_frame(Ui *ui, Client *client, bool hears_keys);
