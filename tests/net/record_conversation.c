/* Prints a conversation for tests/fixtures. Make one for each new protocol version, and leave the
 * older ones as they are. */
#include "protocol/versions/protocol.h"
#include "tests/net/wiretap.h"

int main(void)
{
    Conversation conversation = conversation_hold(NEWEST_PROTOCOL);
    conversation_write(&conversation, stdout);
    conversation_free(&conversation);
    return 0;
}
