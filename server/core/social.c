#include "server/core/social.h"

#include "protocol/wire/text.h"
#include "server/core/player_log.h"

/* Each allows a burst, and then one per interval in ticks. */
enum {
    CHAT_BURST = 5,
    CHAT_INTERVAL = 2 * TICKS_PER_SECOND,
    PAGE_BURST = 4,
    PAGE_INTERVAL = TICKS_PER_SECOND / 4,
};

static Team team_of(const PlayerRoster *roster, const Player *player)
{
    return player->seat != NO_SEAT ? roster->seats->occupants[player->seat].news.team : TEAM_NONE;
}

static bool hears(const PlayerRoster *roster, const Player *listener, const Player *speaker,
                  Audience audience)
{
    const bool is_addressed = audience == AUDIENCE_EVERYONE ||
                              (audience == AUDIENCE_TEAM ? teams_allied(team_of(roster, listener),
                                                                        team_of(roster, speaker))
                                                         : listener->seat == NO_SEAT);
    return is_addressed && ignore_list_find(&listener->ignored, speaker->public_key) == NULL;
}

/* Encodes it once for each version. */
static void deliver(const PlayerRoster *roster, const Player *speaker, Message *message)
{
    for (uint32_t version = OLDEST_PROTOCOL; version <= NEWEST_PROTOCOL; version++) {
        const Protocol *protocol = protocol_of_version(version);
        const Bytes bytes = message_encode(roster->connections->codec, protocol, message);
        for (const Player *player = roster->players; player < roster->players + roster->capacity;
             player++) {
            if (player->connection != NULL && player->connection->channel.protocol == protocol &&
                hears(roster, player, speaker, message->chat.audience)) {
                channel_send_bytes(&player->connection->channel, DELIVERY_RELIABLE, bytes);
            }
        }
    }
}

static void log_chat(const PlayerRoster *roster, const Player *speaker, const Chat *chat)
{
    const char *to = chat->audience == AUDIENCE_EVERYONE ? "everyone"
                     : chat->audience == AUDIENCE_TEAM   ? TEAMS[team_of(roster, speaker)].name
                                                         : AUDIENCE_NAMES[chat->audience];
    json_t *fields = json_pack("{so ss}", "text", text_json(chat->text), "to", to);
    if (chat->audience == AUDIENCE_EVERYONE) {
        player_log(roster, speaker, "chat", fields, "chat from %s: %s", speaker->name, chat->text);
    } else {
        player_log(roster, speaker, "chat", fields, "chat to %s from %s: %s", to, speaker->name,
                   chat->text);
    }
}

bool social_say(PlayerRoster *roster, Player *speaker, bool to_side, const char *text, Error *why)
{
    const Audience side = speaker->seat == NO_SEAT ? AUDIENCE_SPECTATORS : AUDIENCE_TEAM;
    if (to_side && side == AUDIENCE_TEAM && team_of(roster, speaker) == TEAM_NONE) {
        return error_set(why, "You are in no team; that was not sent.");
    }
    if (!rate_allows(&speaker->chat_limit, connections_tick(roster->connections), CHAT_INTERVAL,
                     CHAT_BURST)) {
        return error_set(why, "You are chatting too fast; that was not sent.");
    }
    speaker->active_tick = roster->world->tick;
    Message message = {MESSAGE_CHAT, .chat = {.seat = speaker->seat,
                                              .audience = to_side ? side : AUDIENCE_EVERYONE}};
    text_copy(message.chat.name, NAME_SIZE, speaker->name);
    text_copy(message.chat.text, CHAT_SIZE, text);
    log_chat(roster, speaker, &message.chat);
    if (!to_side) {
        connections_tell_listeners(roster->connections, &message);
    }
    deliver(roster, speaker, &message);
    return true;
}

/* A page is a run of the roster's places, so nobody moves from one to another. */
static uint32_t count_pages(const PlayerRoster *roster)
{
    uint32_t last = roster->capacity - 1;
    while (last > 0 && !roster->players[last].present) {
        last--;
    }
    return last / PEOPLE_PER_PAGE + 1;
}

void social_send_people(const PlayerRoster *roster, Player *asker, uint32_t index)
{
    Channel *channel = &asker->connection->channel;
    if (!channel->protocol->has_social ||
        !rate_allows(&asker->page_limit, connections_tick(roster->connections), PAGE_INTERVAL,
                     PAGE_BURST)) {
        return;
    }
    Message message = {
        MESSAGE_PEOPLE,
        .people = {.index = index, .page_count = count_pages(roster), .own_number = asker->number}};
    PeoplePage *page = &message.people;
    PlayerReport reports[PEOPLE_PER_PAGE];
    for (uint32_t i = index * PEOPLE_PER_PAGE;
         i < (index + 1) * PEOPLE_PER_PAGE && i < roster->capacity; i++) {
        const Player *player = &roster->players[i];
        if (player->present) {
            Person *person = &page->people[page->count];
            reports[page->count++] = roster_report(roster, player);
            *person =
                (Person){.number = player->number,
                         .rank = player->rank,
                         .seat = player->seat,
                         .ignored = ignore_list_find(&asker->ignored, player->public_key) != NULL};
            text_copy(person->name, NAME_SIZE, player->name);
        }
    }
    if (roster->hooks.complete_page != NULL) {
        const PlayerReport report = roster_report(roster, asker);
        roster->hooks.complete_page(roster->hooks.context, &report, reports, page);
    }
    channel_send(channel, &message);
}

void social_show_vote(const Player *player, VoteNews vote, const Ballot *ballot, const char *notice)
{
    if (player->connection == NULL) {
        return;
    }
    Channel *channel = &player->connection->channel;
    vote.stance = ballot_stance(ballot, player->address);
    if (channel->protocol->has_social) {
        channel_send(channel, &(Message){MESSAGE_VOTE, .vote = vote});
    } else if (notice != NULL) {
        channel_notify(channel, notice);
    }
}
