#include "client/screens/common/chat_line.h"

Colour audience_colour(Audience audience)
{
    return audience == AUDIENCE_EVERYONE ? COLOUR_ACCENT
           : audience == AUDIENCE_TEAM   ? COLOUR_GOOD
                                         : COLOUR_WARNING;
}

FeedLine chat_line(const Ui *ui, const ClientEvent *event)
{
    if (event->type == CLIENT_EVENT_NOTICE) {
        FeedLine line = feed_line(ui, COLOUR_MUTED, "%s", event->text);
        line.reads_on = true;
        return line;
    }
    const Colour colour = audience_colour(event->audience);
    return event->audience == AUDIENCE_EVERYONE
               ? feed_line(ui, colour, "%s: %s", event->name, event->text)
               : feed_line(ui, colour, "[%s] %s: %s", AUDIENCE_NAMES[event->audience], event->name,
                           event->text);
}
