#include "server/admin/people_page.h"

#include "protocol/wire/text.h"
#include "server/admin/people.h"
#include "server/admin/vote.h"

static uint32_t power_to(const AdminCall *call, const char *name, uint32_t power)
{
    const AdminCommand *command = admin_find_command(&call->caller, name, &(Error){""});
    return admin_may_give(&call->caller, command) ? power : 0;
}

static void mark(const AdminCall *call, const PlayerReport *report, uint32_t powers, Person *person)
{
    const uint32_t over_anyone = MAY_IGNORE | (report->rank == RANK_PLAYER ? MAY_VOTE_KICK : 0U);
    const uint32_t over_juniors =
        admin_outranks(call, report->rank) ? MAY_MUTE | MAY_KICK | MAY_BAN : 0U;
    powers &= person->left ? MAY_MUTE | MAY_BAN : UINT32_MAX;
    person->powers =
        share_a_key(report, &call->caller.player) ? 0 : powers & (over_anyone | over_juniors);
    person->muted = !admin_may_speak(call->admin, report, &(Error){""});
}

/* The latest of them, each key once, and none that is here again. */
static void list_leavers(const AdminCall *call, PeoplePage *page)
{
    PlayerList everyone = {0};
    admin_list_anyone(call->admin, &everyone);
    for (uint32_t i = admin_leaver_count(call->admin); i-- > 0 && page->count < PEOPLE_PER_PAGE;) {
        const PlayerReport *leaver = &everyone.items[i];
        uint32_t later = i + 1;
        while (later < everyone.count && !share_a_key(leaver, &everyone.items[later])) {
            later++;
        }
        if (later == everyone.count) {
            Person *person = &page->people[page->count++];
            *person = (Person){
                .number = leaver->number, .rank = leaver->rank, .seat = NO_SEAT, .left = true};
            text_copy(person->name, NAME_SIZE, leaver->name);
            mark(call, leaver, page->powers, person);
        }
    }
    free(everyone.items);
}

void admin_complete_page(void *context, const PlayerReport *asker, const PlayerReport *people,
                         PeoplePage *page)
{
    const AdminCall call = {.admin = context, .caller = {asker->rank, *asker}};
    page->powers = MAY_IGNORE | vote_powers(call.admin, asker) | power_to(&call, "mute", MAY_MUTE) |
                   power_to(&call, "kick", MAY_KICK) | power_to(&call, "ban", MAY_BAN);
    for (uint32_t i = 0; i < page->count; i++) {
        mark(&call, &people[i], page->powers, &page->people[i]);
    }
    /* Staff have one more page. */
    if ((page->powers & MAY_BAN) != 0 && admin_leaver_count(call.admin) > 0 &&
        page->index == page->page_count++) {
        list_leavers(&call, page);
    }
}
