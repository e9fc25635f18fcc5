/* An admin command's line as words. A word in double quotes may hold spaces, and doubled quotes. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

enum {
    COMMAND_LINE_SIZE = 4096 /* bytes, with the terminator */
};

/* Takes the first word off the line. False, with an empty word, if there is none. */
bool word_take(const char **line, char word[COMMAND_LINE_SIZE]);

/* All that are left, with single spaces between them. */
void words_join(const char *line, char text[COMMAND_LINE_SIZE]);

/* Writes it so that it reads back as one word, on the same line. */
void word_write(const char *word, FILE *out);

/* Takes a word that an `=` ends too, and that `=` with any blanks round it. False if it has none.
 */
bool setting_take_name(const char **line, char name[COMMAND_LINE_SIZE]);
