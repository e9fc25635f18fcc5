/* Lines that show over any screen: where a picture or a cut went, or why it was not saved. */
#pragma once

#include "client/screens/common/shell.h"

void notices_post_failure(Shell *shell, const Error *failure);

/* Posts the exports that have ended, and draws. */
void notices_frame(Shell *shell);
