/* The manifest (scripts/windows/) makes UTF-8 the code page, so that arguments, variables and every
 * call that takes a `char *` path use it. */
#include <conio.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <winsock2.h>

#include <mmsystem.h>
#include <shellapi.h>

#include "shared/platform/process/program.h"

enum {
    IGNORE_TIMER_RESOLUTION = 4, /* PROCESS_POWER_THROTTLING_'s, which older headers lack */
    LAST_SHELL_ERROR = 32,       /* ShellExecute returns more than this if it worked */
    READING_TIME_MS = 60000,
};

static UINT usual_code_page;
static bool errors_are_seen;

static bool is_open(DWORD stream)
{
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

static void reopen(FILE *stream, int descriptor, const char *device)
{
    if (freopen(device, "r+", stream) != NULL) {
        setvbuf(stream, NULL, _IONBF, 0);
        _dup2(_fileno(stream), descriptor);
    }
}

static void restore_code_page(void)
{
    fflush(stdout);
    SetConsoleOutputCP(usual_code_page);
}

/* The game has no console of its own. It borrows that of the terminal that started it, if any,
 * for the streams that are not redirected. */
static void open_streams(void)
{
    FILE *const streams[] = {stdin, stdout, stderr};
    const bool open[] = {is_open(STD_INPUT_HANDLE), is_open(STD_OUTPUT_HANDLE),
                         is_open(STD_ERROR_HANDLE)};
    const bool attached = AttachConsole(ATTACH_PARENT_PROCESS);
    for (int i = 0; i < 3; i++) {
        if (!open[i]) {
            reopen(streams[i], i, attached && i > 0 ? "CONOUT$" : "NUL");
        }
        _setmode(_fileno(streams[i]), _O_BINARY);
    }
    errors_are_seen = open[2] || attached;

    usual_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_code_page);
    }
}

/* Sleeps are otherwise rounded up to 15.6 ms, and Windows 11 goes back to that for a program whose
 * window is hidden, unless it is asked not to. */
static void sharpen_timers(void)
{
    timeBeginPeriod(1);
    PROCESS_POWER_THROTTLING_STATE state = {.Version = PROCESS_POWER_THROTTLING_CURRENT_VERSION,
                                            .ControlMask = IGNORE_TIMER_RESOLUTION};
    SetProcessInformation(GetCurrentProcess(), ProcessPowerThrottling, &state, sizeof state);
}

void program_start(void)
{
    open_streams();
    sharpen_timers();
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
}

bool program_is_in_foreground(void)
{
    return true;
}

void program_alert(const char *title, const Error *error)
{
    if (!errors_are_seen) {
        MessageBoxA(NULL, error->message, title, MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
    }
}

/* "Shell" is Explorer here: no command line is parsed. */
bool program_show_folder(const char *path, Error *error)
{
    return (INT_PTR)ShellExecuteA(NULL, "explore", path, NULL, NULL, SW_SHOWNORMAL) >
               LAST_SHELL_ERROR ||
           error_set(error, "Explorer cannot show %s", path);
}

static DWORD WINAPI await_key(void *unused)
{
    (void)unused;
    return (DWORD)_getch();
}

int program_finish(int exit_status)
{
    DWORD unused = 0;
    if (exit_status != EXIT_SUCCESS && GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &unused) &&
        GetConsoleProcessList(&unused, 1) == 1) {
        fputs("Press a key to close this window.\n", stderr);
        fflush(stderr);
        WaitForSingleObject(CreateThread(NULL, 0, await_key, NULL, 0, NULL), READING_TIME_MS);
    }
    return exit_status;
}
