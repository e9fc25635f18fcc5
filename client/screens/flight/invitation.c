#include "client/screens/flight/invitation.h"

#include <stdio.h>
#include <string.h>

#define ADVICE(how) "For friends on the internet, host again " how ", or forward the port by hand."

void invitation_open(Invitation *invitation, const Host *host)
{
    *invitation = (Invitation){host->outreach, .fingerprint = host->fingerprint,
                               .interfaces = interfaces_serving(host->address),
                               .best = address_to_share(host->address)};
}

static Colour colour_of(NewsKind kind)
{
    return kind == NEWS_GOOD ? COLOUR_GOOD : kind == NEWS_BAD ? COLOUR_WARNING : COLOUR_MUTED;
}

static void post_news(const News *news, const News *before, Feed *feed, const Ui *ui)
{
    if (news->kind > NEWS_AWAITED && strcmp(news->text, before->text) != 0) {
        feed_post(feed, ui, colour_of(news->kind), "%s", news->text);
    }
}

void invitation_update(Invitation *invitation, Feed *feed, const Ui *ui)
{
    if (invitation->outreach != NULL) {
        const OutreachReport report = outreach_report(invitation->outreach);
        post_news(&report.router, &invitation->report.router, feed, ui);
        post_news(&report.hub, &invitation->report.hub, feed, ui);
        invitation->report = report;
    }
}

void invitation_text(const Invitation *invitation, char invite[INVITE_SIZE])
{
    invite_direct_text(invitation->best, invitation->fingerprint, invite);
    if (invitation->report.invite[0] != '\0') {
        memcpy(invite, invitation->report.invite, INVITE_SIZE);
    }
}

const char *invitation_label(const Invitation *invitation)
{
    char invite[INVITE_SIZE];
    invitation_text(invitation, invite);
    return strcmp(invite, invitation->copied) == 0 ? "Invite copied" : "Copy invite";
}

static const char *who_can_use(const Invitation *invitation)
{
    static const char *const BY_RANGE[] = {
        [RANGE_MACHINE] = "It works only on this machine.",
        [RANGE_LOCAL_NETWORK] = "It works only on your own network.",
        [RANGE_CARRIER] = "It works only on the same VPN or carrier.",
        [RANGE_INTERNET] = "It works from anywhere, if no firewall is in the way.",
    };
    const OutreachReport *report = &invitation->report;
    if (report->invite[0] != '\0') {
        return "Friends anywhere paste it into Join a server.";
    }
    return report->router.kind == NEWS_AWAITED || report->hub.kind == NEWS_AWAITED
               ? "Wait a moment for one that works over the internet."
               : BY_RANGE[address_range(invitation->best)];
}

const char *invitation_advice(const Invitation *invitation)
{
    const OutreachReport *report = &invitation->report;
    const AddressRange range = address_range(invitation->best);
    if (report->invite[0] != '\0' || range == RANGE_MACHINE || range == RANGE_INTERNET ||
        report->router.kind == NEWS_AWAITED || report->hub.kind == NEWS_AWAITED) {
        return "";
    }
    static const char *const BY_TRIED[2][2] = {
        {ADVICE("with a hub or with the router’s box ticked"),
         ADVICE("with another hub or with the router’s box ticked")},
        {ADVICE("with a hub"), ADVICE("with another hub")},
    };
    return BY_TRIED[report->router.kind != NEWS_NONE][report->hub.kind != NEWS_NONE];
}

typedef struct {
    Canvas *canvas;
    Rect area;
    double opacity; /* 0 only measures */
} Pen;

static void write_line(Pen *pen, double size, Colour colour, const char *text)
{
    const TextStyle style = {size, .colour = colour_faded(colour, pen->opacity)};
    if (text[0] != '\0') {
        pen->area.y += text_paragraph(pen->canvas, pen->area, style, text) + GAP;
    }
}

/* Returns the height. */
static double write_all(const Invitation *invitation, Pen pen)
{
    enum {
        MOST_ADDRESSES = 4
    };
    const OutreachReport *report = &invitation->report;
    const double top = pen.area.y;
    char line[INVITE_SIZE];
    invitation_text(invitation, line);
    write_line(&pen, SIZE_LARGE, COLOUR_TEXT, "Your invite");
    write_line(&pen, SIZE_BODY, COLOUR_ACCENT, line);
    write_line(&pen, SIZE_BODY, COLOUR_TEXT, who_can_use(invitation));
    write_line(&pen, SIZE_BODY, COLOUR_TEXT, invitation_advice(invitation));
    write_line(&pen, SIZE_BODY, colour_of(report->router.kind), report->router.text);
    write_line(&pen, SIZE_BODY, colour_of(report->hub.kind), report->hub.text);
    for (uint32_t i = 0; i < invitation->interfaces.count && i < MOST_ADDRESSES; i++) {
        const Interface *own = &invitation->interfaces.items[i];
        char address[ADDRESS_TEXT_SIZE];
        address_text(own->address, address);
        snprintf(line, sizeof line, "Address on %s: %s", own->name, address);
        write_line(&pen, SIZE_CAPTION, COLOUR_MUTED, line);
    }
    char fingerprint[FINGERPRINT_TEXT_SIZE];
    fingerprint_text(invitation->fingerprint, fingerprint);
    snprintf(line, sizeof line, "Key’s fingerprint: %s", fingerprint);
    write_line(&pen, SIZE_CAPTION, COLOUR_MUTED, line);
    return pen.area.y - GAP - top;
}

void invitation_draw(const Invitation *invitation, Ui *ui, Rect area)
{
    const Rect inside = {area.x + MARGIN, area.y + MARGIN, area.width - 2 * MARGIN, 0};
    area.height = write_all(invitation, (Pen){&ui->canvas, inside, 0}) + 2 * MARGIN;
    ui_panel(ui, area);
    write_all(invitation, (Pen){&ui->canvas, inside, 1});
}
