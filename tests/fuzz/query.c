/* A datagram that starts with four bytes of FF: as a query to a server, and as a reply to a menu.
 */
#include "server/status/queries.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Vitals VITALS = {.name = "A \\ \"server\""};
    Queries queries = {.vitals = &VITALS};
    const Bytes reply = queries_respond(&queries, (Address){0}, (Bytes){data, size});
    ServerInfo info;
    char challenge[QUERY_CHALLENGE_SIZE];
    query_read_info(reply, &info, challenge);
    query_read_info((Bytes){data, size}, &info, challenge);
    return 0;
}
