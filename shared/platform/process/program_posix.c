#include <fcntl.h>
#include <unistd.h>

#include "shared/platform/process/program.h"

/* If a standard stream is closed, a socket would take its number and be written to. */
void program_start(void)
{
    int file = 0;
    while (file >= 0 && file <= STDERR_FILENO) {
        file = open("/dev/null", O_RDWR);
    }
    close(file);
}

bool program_is_in_foreground(void)
{
    return tcgetpgrp(STDIN_FILENO) == getpgrp();
}

/* Desktops keep a program's standard error in their journal. */
void program_alert(const char *title, const Error *error)
{
    (void)title, (void)error;
}

int program_finish(int exit_status)
{
    return exit_status;
}
