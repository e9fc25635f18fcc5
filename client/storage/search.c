#include "client/storage/search.h"

#include <string.h>
#include <utf8proc.h>

#include "shared/base/memory.h"

char *search_fold(const char *text)
{
    utf8proc_uint8_t *result = NULL;
    utf8proc_map((const utf8proc_uint8_t *)text, 0, &result,
                 UTF8PROC_NULLTERM | UTF8PROC_COMPAT | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD |
                     UTF8PROC_STRIPMARK);
    return result != NULL ? (char *)result : memory_allocate(1, 1);
}

bool search_finds(const char *words, const char *text)
{
    if (words[0] == '\0') {
        return true;
    }
    char *sought = search_fold(words);
    char *within = search_fold(text);
    bool has_all = true;
    for (char *word = sought; has_all && word != NULL;) {
        char *space = strchr(word, ' ');
        if (space != NULL) {
            *space++ = '\0';
        }
        has_all = strstr(within, word) != NULL;
        word = space;
    }
    free(sought);
    free(within);
    return has_all;
}
