/* The server's list of people, kept fresh a page at a time for as long as someone looks at it. */
#pragma once

#include "protocol/messages/social.h"
#include "shared/base/memory.h"

/* Zeroed is empty. */
typedef struct {
    LIST_OF(PeoplePage) pages;
    uint32_t own_number; /* 0 until a page has come */
    uint32_t powers;
    uint32_t next_page;
    double ask_s; /* when that is to be asked for */
} PeopleList;

void people_free(PeopleList *list);

/* Whether to ask for list->next_page now. If no answer comes, it is asked for again. */
bool people_are_due(PeopleList *list, double now_s);

void people_take_page(PeopleList *list, const PeoplePage *page, double now_s);
