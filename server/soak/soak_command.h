/* dogfight-server soak */
#pragma once

int soak_main(int argc, char **argv);

/* What `soak --jobs` starts for each seed. */
#define SOAK_WORKER_COMMAND "soak-worker"
int soak_worker_main(int argc, char **argv);
