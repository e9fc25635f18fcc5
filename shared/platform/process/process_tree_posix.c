#include <signal.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/process/process_tree.h"

/* Being detached makes the root the leader of a new process group, which its children inherit. */
int process_tree_spawn(ProcessTree *tree, uv_loop_t *loop, uv_process_options_t options)
{
    options.flags |= UV_PROCESS_DETACHED;
    return uv_spawn(loop, &tree->root, &options);
}

int process_tree_spawn_shell(ProcessTree *tree, uv_loop_t *loop, const char *command,
                             uv_process_options_t options)
{
    char shell[] = "/bin/sh";
    char flag[] = "-c";
    char *line = memory_allocate(strlen(command) + 1, 1);
    memcpy(line, command, strlen(command) + 1);
    char *arguments[] = {shell, flag, line, NULL};
    options.file = shell;
    options.args = arguments;
    const int status = process_tree_spawn(tree, loop, options);
    free(line);
    return status;
}

void process_tree_kill(ProcessTree *tree)
{
    uv_kill(-tree->root.pid, SIGKILL);
}
