/* What the host of a match is told of how friends can reach it, and the invite to send them. */
#pragma once

#include "client/ui/feed.h"
#include "protocol/datagram/interfaces.h"
#include "server/host/host.h"

/* Zeroed is for a player who is not hosting. */
typedef struct {
    Outreach *outreach;
    OutreachReport report;
    Fingerprint fingerprint;
    Interfaces interfaces;
    Address best; /* of this machine's addresses, for an invite when there is no better */
    char copied[INVITE_SIZE]; /* the last that was */
} Invitation;

/* The host must outlive it. */
void invitation_open(Invitation *invitation, const Host *host);

/* Posts what the router and the hub have said since the last call. */
void invitation_update(Invitation *invitation, Feed *feed, const Ui *ui);

/* The best that there is so far. */
void invitation_text(const Invitation *invitation, char invite[INVITE_SIZE]);

/* For the menu's button: "Copy invite", until this one has been. */
const char *invitation_label(const Invitation *invitation);

/* What the host has yet to try so that friends on the internet get in; or "". */
const char *invitation_advice(const Invitation *invitation);

/* A panel, as high as it needs to be. */
void invitation_draw(const Invitation *invitation, Ui *ui, Rect area);
