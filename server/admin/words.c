#include "server/admin/words.h"

#include <string.h>

#define BLANKS " \t\r\n"

bool word_take(const char **line, char word[COMMAND_LINE_SIZE])
{
    const char *at = *line + strspn(*line, BLANKS);
    const bool found = *at != '\0';
    const bool quoted = *at == '"';
    size_t length = 0;
    for (at += quoted; *at != '\0' && length + 1 < COMMAND_LINE_SIZE; at++) {
        if (quoted ? *at == '"' && *++at != '"' : strchr(BLANKS, *at) != NULL) {
            break;
        }
        word[length++] = *at;
    }
    word[length] = '\0';
    *line = at;
    return found;
}

void words_join(const char *line, char text[COMMAND_LINE_SIZE])
{
    char word[COMMAND_LINE_SIZE];
    text[0] = '\0';
    for (size_t used = 0; used < COMMAND_LINE_SIZE && word_take(&line, word);) {
        used +=
            (size_t)snprintf(text + used, COMMAND_LINE_SIZE - used, used > 0 ? " %s" : "%s", word);
    }
}

void word_write(const char *word, FILE *out)
{
    fputc('"', out);
    for (; *word != '\0'; word++) {
        if (*word == '"') {
            fputc('"', out);
        }
        fputc(*word == '\n' ? ' ' : *word, out);
    }
    fputs("\" ", out);
}

bool setting_take_name(const char **line, char name[COMMAND_LINE_SIZE])
{
    const char *at = *line + strspn(*line, BLANKS);
    const size_t length = strcspn(at, BLANKS "=");
    snprintf(name, COMMAND_LINE_SIZE, "%.*s", (int)length, at);
    at += length + strspn(at + length, BLANKS);
    *line = at + (*at == '=');
    return *at == '=';
}
