/* Names and chat come from strangers and go to logs, terminals and screens. */
#pragma once

#include <stddef.h>

/* Copies as many whole characters as fit, and terminates them. Whatever is not UTF-8, or is a
 * control character or a line or direction override, becomes '?'. */
void text_clean(char *to, size_t size, const char *from, size_t length);

/* The same, from a terminated string. */
void text_copy(char *to, size_t size, const char *from);
