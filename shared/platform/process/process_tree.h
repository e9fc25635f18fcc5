/* A child process, with every process that it goes on to start. */
#pragma once

#include <uv.h>

typedef struct {
    uv_process_t root;
    void *job; /* on Windows, the handle that holds them all */
} ProcessTree;

/* Both return libuv's status, and the root's handle must be closed either way. The second fills in
 * the options' file and arguments, so that the system's shell runs the command. */
int process_tree_spawn(ProcessTree *tree, uv_loop_t *loop, uv_process_options_t options);
int process_tree_spawn_shell(ProcessTree *tree, uv_loop_t *loop, const char *command,
                             uv_process_options_t options);

/* Call it once, after a spawn that succeeded, even if the root has gone. It does not wait. */
void process_tree_kill(ProcessTree *tree);
