/* The time in `ban WHO [T] [REASON]`. Both are optional, so a slip in one could pass for the other,
 * and make a ban of two hours last two seconds or for good. What is in doubt is refused. */
#pragma once

#include "shared/base/error.h"

/* Takes it off the line, if there is one. 0 is for good. */
bool ban_time_take(const char **line, double *duration_s, Error *error);
