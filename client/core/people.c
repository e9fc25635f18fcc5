#include "client/core/people.h"

/* Seconds. The server answers four times in each. */
#define BETWEEN_PAGES_S 0.25
#define BETWEEN_PASSES_S 0.5
#define RETRY_S 2.0

void people_free(PeopleList *list)
{
    free(list->pages.items);
    *list = (PeopleList){0};
}

bool people_are_due(PeopleList *list, double now_s)
{
    if (now_s < list->ask_s) {
        return false;
    }
    list->ask_s = now_s + RETRY_S;
    return true;
}

void people_take_page(PeopleList *list, const PeoplePage *page, double now_s)
{
    while (list->pages.count < page->page_count) {
        LIST_APPEND(list->pages, (PeoplePage){0});
    }
    list->pages.count = page->page_count;
    if (page->index < page->page_count) {
        list->pages.items[page->index] = *page;
    }
    list->own_number = page->own_number;
    list->powers = page->powers;
    list->next_page = page->index + 1 < page->page_count ? page->index + 1 : 0;
    list->ask_s = now_s + (list->next_page > 0 ? BETWEEN_PAGES_S : BETWEEN_PASSES_S);
}
