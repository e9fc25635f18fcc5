/* What players may be called: a name can be seen, and is not easily taken for another. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "protocol/messages/terms.h"

/* Drops what cannot be seen, and leaves one space between words. The name may end up empty. */
void name_tidy(const char *wanted, char name[NAME_SIZE]);

/* Equal for names that differ only in case, accents, spacing or letters that look alike. */
uint64_t name_likeness(const char *name);

/* Whether it would pass for the server's own voice, or for one of its bots. */
bool name_is_reserved(const char *name);
