#include <fcntl.h>
#include <unistd.h>
#include <uv.h>

#include "shared/platform/disk/files.h"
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

/* libuv starts it with the usual signals. It is not waited for, since some file managers stay. */
bool program_show_folder(const char *path, Error *error)
{
    char opener[] = "xdg-open";
    FilePath folder = path_format("%s", path);
    char *arguments[] = {opener, folder.text, NULL};
    uv_loop_t loop;
    uv_process_t process;
    int result = uv_loop_init(&loop);
    if (result == 0) {
        result =
            uv_spawn(&loop, &process,
                     &(uv_process_options_t){
                         .file = arguments[0], .args = arguments, .flags = UV_PROCESS_DETACHED});
        uv_close((uv_handle_t *)&process, NULL);
        uv_run(&loop, UV_RUN_DEFAULT);
        uv_loop_close(&loop);
    }
    return result == 0 ||
           error_set(error, "xdg-open cannot show %s: %s", path, uv_strerror(result));
}

int program_finish(int exit_status)
{
    return exit_status;
}
