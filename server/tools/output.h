/* Results on standard output. */
#pragma once

/* The exit status for a command that has printed its result: a failure, with the reason on
 * standard error, if the result could not be written. */
int output_finish(const char *command_name);
