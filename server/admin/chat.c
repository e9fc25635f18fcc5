#include "server/admin/chat.h"

#include <string.h>

#include "protocol/wire/text.h"

enum {
    MOST_NOTICES = 12
};

/* Bytes of the text that go in one notice: its first line, or else as many words as fit. */
static size_t measure_notice(const char *text)
{
    size_t length = 0;
    size_t words_length = 0;
    for (; text[length] != '\0' && text[length] != '\n' && length < CHAT_SIZE - 1; length++) {
        words_length = text[length] == ' ' ? length : words_length;
    }
    if (text[length] != '\0' && text[length] != '\n' && words_length > 0) {
        return words_length;
    }
    while (length > CHAT_SIZE - 4 && (text[length] & 0xc0) == 0x80) {
        length--; /* back to the start of a character */
    }
    return length;
}

void admin_tell(Admin *admin, uint32_t number, const char *text)
{
    char notice[CHAT_SIZE];
    uint32_t count = 0;
    for (text += strspn(text, " \n"); *text != '\0'; text += strspn(text, " \n")) {
        const size_t length = measure_notice(text);
        if (++count <= MOST_NOTICES) {
            text_clean(notice, sizeof notice, text, length);
            server_notify(admin->server, number, notice);
        }
        text += length;
    }
    if (count > MOST_NOTICES) {
        snprintf(notice, sizeof notice, "(and %u more)", count - MOST_NOTICES);
        server_notify(admin->server, number, notice);
    }
}

static void answer(void *admin, const AdminCaller *caller, bool done, char *reply)
{
    (void)done;
    admin_tell(admin, caller->player.number, reply);
    free(reply);
}

void admin_hear_chat(void *context, const PlayerReport *player, const char *line)
{
    admin_submit(context, &(AdminCaller){player->rank, *player}, line, answer, context);
}
