#include "server/core/names.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "server/core/call_signs.h"
#include "shared/base/memory.h"
#include "shared/base/utf8.h"
#include "shared/math/random.h"

enum {
    MOST_STACKED_MARKS = 4, /* on one letter: enough for any script, too few to smear a line */
    SKELETON_SIZE = 8 * NAME_SIZE, /* characters: the worst ligature makes 18 out of 3 bytes */
    NON_JOINER = 0x200c,
    JOINER = 0x200d,
    EMOJI_STYLE = 0xfe0f,
};

/* A name reduced to its shapes, after the idea of Unicode's UTS #39. */
typedef struct {
    uint32_t characters[SKELETON_SIZE];
    size_t count;
} Skeleton;

/* A Latin letter, and then what passes for it: digits, Cyrillic, Greek, Armenian, Cherokee, and
 * Latin small capitals and phonetic letters. Decomposition has dealt with wide and styled ones. */
static const char *const LOOK_ALIKES[] = {
    "aаαɑᴀᎪ",  "bвьβʙᏴ", "cсϲςᴄᏟ", "dԁᴅđᎠ", "eеεєᴇᎬ", "fϝꜰ",      "gɡɢցᏀ",
    "hнһΗհʜᎻ", "jјϳᴊȷᎫ", "kкκᴋᏦ",  "mмΜᴍᎷ", "nΝηпոɴ", "oо0οσօᴏø", "li1|іӏιıɩɪʟłǀᏞ",
    "pрρᴘᏢ",   "qԛզ",    "rгʀᎡ",   "sѕꜱᏚ",  "tтτᴛᎢ",  "uυսᴜ",     "vνѵᴠᏙ",
    "wԝѡᴡᎳ",   "xхχ×",   "yуүΥγʏ", "zΖᴢᏃ",
};

static const char *const RESERVED[] = {"operator", "admin",  "administrator", "moderator",
                                       "server",   "system", "console",       "bot"};

/* 0 at the end. A byte that is not UTF-8 reads as '?'. */
static uint32_t take_character(const char **text)
{
    uint32_t character = 0;
    const size_t size =
        **text != '\0' ? utf8_decode(*text, strnlen(*text, UTF8_MAX_BYTES), &character) : 0;
    if (size == 0 && **text != '\0') {
        ++*text;
        return '?';
    }
    *text += size;
    return character;
}

static utf8proc_category_t category_of(uint32_t character)
{
    return utf8proc_category((utf8proc_int32_t)character);
}

static bool is_mark(uint32_t character)
{
    return category_of(character) == UTF8PROC_CATEGORY_MN ||
           category_of(character) == UTF8PROC_CATEGORY_ME;
}

void name_tidy(const char *wanted, char name[NAME_SIZE])
{
    size_t length = 0;
    uint32_t gap = 0; /* to go before the next that can be seen */
    uint32_t marks = 0;
    for (uint32_t character = 0; (character = take_character(&wanted)) != 0;) {
        if (character == NON_JOINER || character == JOINER) { /* which shape Persian, and emoji */
            gap = gap == 0 ? character : gap;
        } else if (utf8_is_blank(character) && character != EMOJI_STYLE) {
            const bool has_width =
                category_of(character) != UTF8PROC_CATEGORY_CF && !is_mark(character);
            gap = has_width ? ' ' : gap;
        } else if (!is_mark(character) ||
                   (length > 0 && gap != ' ' && marks < MOST_STACKED_MARKS)) {
            char bytes[2 * UTF8_MAX_BYTES];
            size_t size = length > 0 && gap != 0 ? utf8_write(gap, bytes) : 0;
            size += utf8_write(character, bytes + size);
            if (length + size >= NAME_SIZE) {
                break;
            }
            memcpy(name + length, bytes, size);
            length += size;
            gap = 0;
            marks = is_mark(character) ? marks + 1 : 0;
        }
    }
    name[length] = '\0';
}

/* 0 if it looks like no Latin letter. */
static uint32_t find_look_alike(uint32_t character)
{
    char bytes[UTF8_MAX_BYTES + 1] = "";
    utf8_write(character, bytes);
    for (size_t i = 0; i < COUNT_OF(LOOK_ALIKES); i++) {
        if (strstr(LOOK_ALIKES[i], bytes) != NULL) {
            return (uint32_t)LOOK_ALIKES[i][0];
        }
    }
    return 0;
}

static uint32_t shape_of(uint32_t character)
{
    if (category_of(character) == UTF8PROC_CATEGORY_CN ||
        category_of(character) == UTF8PROC_CATEGORY_CO) {
        return '?'; /* one empty box is much like another */
    }
    /* As it stands first, because Greek capitals and small letters look like different ones. */
    const uint32_t small = (uint32_t)utf8proc_tolower((utf8proc_int32_t)character);
    uint32_t shape = find_look_alike(character);
    shape = shape != 0 ? shape : find_look_alike(small);
    return shape != 0 ? shape : small;
}

static void add_shape(Skeleton *skeleton, uint32_t shape)
{
    const char *pair = shape == 'm' ? "rn" : shape == 'w' ? "vv" : NULL;
    skeleton->characters[skeleton->count++] = pair != NULL ? (uint32_t)pair[0] : shape;
    if (pair != NULL) {
        skeleton->characters[skeleton->count++] = (uint32_t)pair[1];
    }
}

static Skeleton skeleton_of(const char *name)
{
    utf8proc_int32_t parts[SKELETON_SIZE];
    const utf8proc_ssize_t count =
        utf8proc_decompose((const utf8proc_uint8_t *)name, 0, parts, COUNT_OF(parts),
                           UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT);
    Skeleton skeleton = {0};
    for (utf8proc_ssize_t i = 0; i < count && skeleton.count + 2 <= SKELETON_SIZE; i++) {
        if (!utf8_is_blank((uint32_t)parts[i]) && !is_mark((uint32_t)parts[i])) {
            add_shape(&skeleton, shape_of((uint32_t)parts[i]));
        }
    }
    return skeleton;
}

uint64_t name_likeness(const char *name)
{
    const Skeleton skeleton = skeleton_of(name);
    uint64_t hash = 0;
    for (size_t i = 0; i < skeleton.count; i++) {
        hash = random_scramble(hash ^ skeleton.characters[i]);
    }
    return hash;
}

/* Without punctuation and symbols, so that "[Admin]" is "admin". */
static Skeleton letters_of(const char *name)
{
    Skeleton skeleton = skeleton_of(name);
    size_t kept = 0;
    for (size_t i = 0; i < skeleton.count; i++) {
        if (category_of(skeleton.characters[i]) < UTF8PROC_CATEGORY_PC) {
            skeleton.characters[kept++] = skeleton.characters[i];
        }
    }
    skeleton.count = kept;
    return skeleton;
}

static bool begins_with(const Skeleton *letters, const Skeleton *word)
{
    return word->count <= letters->count &&
           memcmp(word->characters, letters->characters, word->count * sizeof(uint32_t)) == 0;
}

/* Whether the letters are those of the text, with or without a number after them. */
static bool passes_for(const Skeleton *letters, const char *text)
{
    size_t number_start = letters->count; /* in which 0 and 1 have become o and l */
    while (number_start > 0 && letters->characters[number_start - 1] < 0x80 &&
           strchr("ol23456789", (int)letters->characters[number_start - 1]) != NULL) {
        number_start--;
    }
    const Skeleton word = skeleton_of(text);
    return word.count >= number_start && begins_with(letters, &word);
}

bool name_is_reserved(const char *name)
{
    const Skeleton letters = letters_of(name);
    for (size_t i = 0; i < COUNT_OF(RESERVED); i++) {
        if (passes_for(&letters, RESERVED[i])) {
            return true;
        }
    }
    const Skeleton title = skeleton_of(BOT_TITLE);
    for (size_t i = 0; i < CALL_SIGN_COUNT && begins_with(&letters, &title); i++) {
        char bots_name[NAME_SIZE];
        snprintf(bots_name, sizeof bots_name, BOT_TITLE "%s", CALL_SIGNS[i]);
        if (passes_for(&letters, bots_name)) {
            return true;
        }
    }
    return false;
}
