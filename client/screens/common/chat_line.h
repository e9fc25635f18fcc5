/* How chat and the server's notices read, wherever they are shown. */
#pragma once

#include "client/core/client.h"
#include "client/ui/feed.h"

Colour audience_colour(Audience audience);

/* The event is chat or a notice. */
FeedLine chat_line(const Ui *ui, const ClientEvent *event);
