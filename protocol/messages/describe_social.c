#include "protocol/messages/describe.h"
#include "shared/game/match.h"

const char *const AUDIENCE_NAMES[AUDIENCE_COUNT] = {"", "team", "spectators"};

/* Most people have no marks, and a crowd's pages are the smaller without them. */
static bool field_mark(Fields *fields, const char *key, bool value)
{
    return (fields_reading(fields) || value) && field_flag(fields, key, value);
}

static void describe_person(Fields *fields, void *subject)
{
    Person *person = subject;
    if (fields_reading(fields)) {
        *person = (Person){.seat = NO_SEAT};
    }
    person->number = field_count(fields, "number", person->number, 0, UINT32_MAX);
    field_label(fields, "name", person->name, sizeof person->name);
    person->seat = field_optional_index(fields, "seat", person->seat, MATCH_MAX_SEATS);
    person->powers = field_count(fields, "may", person->powers, 0, UINT32_MAX);
    if (fields_reading(fields) || person->rank != RANK_PLAYER) {
        person->rank = (Rank)field_kind(fields, "rank", person->rank, RANK_CONSOLE, RANK_PLAYER);
    }
    person->left = field_mark(fields, "left", person->left);
    person->muted = field_mark(fields, "muted", person->muted);
    person->ignored = field_mark(fields, "ignored", person->ignored);
}

void describe_page_index(Fields *fields, void *subject)
{
    uint32_t *index = subject;
    *index = field_count(fields, "page", *index, 0, MAX_PEOPLE_PAGES - 1);
}

void describe_people(Fields *fields, void *subject)
{
    PeoplePage *page = subject;
    describe_page_index(fields, &page->index);
    page->page_count = field_count(fields, "pages", page->page_count, 1, MAX_PEOPLE_PAGES);
    page->own_number = field_count(fields, "you", page->own_number, 0, UINT32_MAX);
    page->powers = field_count(fields, "may", page->powers, 0, UINT32_MAX);
    page->count = field_list(fields, "people",
                             (MapList){page->people, sizeof(Person), page->count, 0,
                                       PEOPLE_PER_PAGE, .describe = describe_person});
}

void describe_vote(Fields *fields, void *subject)
{
    VoteNews *vote = subject;
    VoteTally *tally = &vote->tally;
    vote->state =
        (VoteState)field_kind(fields, "state", vote->state, VOTE_STATE_COUNT, VOTE_CANCELLED);
    field_label(fields, "question", vote->question, sizeof vote->question);
    field_label(fields, "reason", vote->reason, sizeof vote->reason);
    field_label(fields, "caller", vote->caller, sizeof vote->caller);
    tally->voters = field_count(fields, "voters", tally->voters, 1, UINT16_MAX);
    tally->needed = field_count(fields, "needed", tally->needed, 0, UINT16_MAX);
    tally->yes = field_count(fields, "yes", tally->yes, 0, UINT16_MAX);
    tally->no = field_count(fields, "no", tally->no, 0, UINT16_MAX);
    vote->left_s = field_real(fields, "left", vote->left_s, 0, LONGEST_VOTE_S);
    vote->stance = (Stance)field_kind(fields, "stance", vote->stance, STANCE_COUNT, STANCE_NONE);
}
