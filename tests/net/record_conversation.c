/* Prints a conversation for tests/fixtures. Make one for each new protocol version, and leave the
 * older ones as they are. */
#include "tests/net/wiretap.h"

int main(void)
{
    Conversation conversation = conversation_hold();
    conversation_write(&conversation, stdout);
    conversation_free(&conversation);
    return 0;
}
