#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/process/process_tree.h"

/* A job takes in the children of its members, and ends them all when its handle is closed. */
static HANDLE job_around(HANDLE process)
{
    HANDLE job = CreateJobObjectW(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
    return job;
}

int process_tree_spawn(ProcessTree *tree, uv_loop_t *loop, uv_process_options_t options)
{
    const int status = uv_spawn(loop, &tree->root, &options);
    tree->job = status == 0 ? job_around(tree->root.process_handle) : NULL;
    return status;
}

/* With /s, cmd takes off the outer quotes and leaves the rest of the line as it was typed. */
int process_tree_spawn_shell(ProcessTree *tree, uv_loop_t *loop, const char *command,
                             uv_process_options_t options)
{
    char shell[] = "cmd.exe";
    const size_t size = strlen(command) + sizeof "/d /s /c \"\"";
    char *line = memory_allocate(size, 1);
    snprintf(line, size, "/d /s /c \"%s\"", command);
    char *arguments[] = {shell, line, NULL};
    options.file = shell;
    options.args = arguments;
    options.flags = UV_PROCESS_WINDOWS_VERBATIM_ARGUMENTS;
    const int status = process_tree_spawn(tree, loop, options);
    free(line);
    return status;
}

void process_tree_kill(ProcessTree *tree)
{
    uv_process_kill(&tree->root, SIGKILL);
    CloseHandle(tree->job);
}
