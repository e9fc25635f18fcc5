#include <uv.h>

#include "shared/platform/loop/descriptors.h"

/* Windows sets no limit that a game could reach. */
bool descriptors_reserve(uint32_t count, Error *error)
{
    (void)count;
    return uv_default_loop() != NULL || error_set(error, "cannot start the event loop");
}
