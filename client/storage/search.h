/* What a search box finds. */
#pragma once

#include <stdbool.h>

/* Without case or accents, so that "zoe" finds "Zoë". For the caller to free. */
char *search_fold(const char *text);

/* Whether each of the words is in the text, once both are folded. */
bool search_finds(const char *words, const char *text);
