/* Keeps UDP port 4000 mapped, on a lease of five seconds, until it is told to stop. */
#include <uv.h>

#include "server/host/port_mapper.h"
#include "shared/platform/process/signals.h"

int main(void)
{
    signals_catch_stop();
    PortMapper *mapper = port_mapper_start((Address){.port = 4000}, 5);
    for (int waits = 0; waits < 6000 && !signals_stop_requested(); waits++) {
        uv_sleep(50);
    }
    port_mapper_stop(mapper);
    return 0;
}
