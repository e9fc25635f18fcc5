/* shell COMMAND_LINE [FILE]
 * Starts a program as Explorer does on a double click, with no console and no standard streams, and
 * prints its exit status. Once the file exists, it closes the program's console. */
#include <stdio.h>
#include <windows.h>

enum {
    CLOSING_PATIENCE_MS = 5000 /* Windows's */
};

/* Wine would just end the program. Windows first runs its handlers, on a new thread. */
static void close_console(HANDLE process)
{
    void (*routine)(void) =
        (void (*)(void))GetProcAddress(GetModuleHandleA("kernelbase"), "CtrlRoutine");
    HANDLE thread = CreateRemoteThread(process, NULL, 0, (LPTHREAD_START_ROUTINE)routine,
                                       (void *)CTRL_CLOSE_EVENT, 0, NULL);
    WaitForSingleObject(thread, CLOSING_PATIENCE_MS);
    TerminateProcess(process, STATUS_CONTROL_C_EXIT);
}

int main(int argc, char **argv)
{
    STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION child;
    FreeConsole();
    if (argc < 2 ||
        !CreateProcessA(NULL, argv[1], NULL, NULL, FALSE, 0, NULL, NULL, &start, &child)) {
        return 1;
    }
    while (WaitForSingleObject(child.hProcess, 100) == WAIT_TIMEOUT) {
        if (argc > 2 && GetFileAttributesA(argv[2]) != INVALID_FILE_ATTRIBUTES) {
            close_console(child.hProcess);
        }
    }
    DWORD status = 0;
    GetExitCodeProcess(child.hProcess, &status);
    printf("%lu", status);
    return 0;
}
