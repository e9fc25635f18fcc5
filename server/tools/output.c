#include "server/tools/output.h"

#include <errno.h>
#include <string.h>

#include "shared/platform/cli/command.h"

int output_finish(const char *command_name)
{
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return EXIT_SUCCESS;
    }
    Error error;
    error_set(&error, "cannot write the result: %s", strerror(errno));
    return command_fail(command_name, EXIT_FAILURE, &error);
}
