#include "protocol/files/ship_code.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

#include "protocol/files/ship_packing.h"
#include "shared/base/utf8.h"

/* No punctuation: chat programs read _ and - as markup, and a double click stops at the rest. */
static const char ALPHABET[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

enum {
    BASE = sizeof ALPHABET - 1,
    VERSION = 1,

    /* 2^29 < 62^5, so a letter carries 5.8 bits of a possible 5.95. */
    GROUP_BITS = 29,
    GROUP_LETTERS = 5,

    /* Letters, in the order that they follow the mark. The groups come before the check. */
    VERSION_LETTERS = 1,
    COUNT_LETTERS = 2,
    CHECK_LETTERS = GROUP_LETTERS,

    MARK_LETTERS = sizeof SHIP_CODE_MARK - 1,
    HEADER_LETTERS = VERSION_LETTERS + COUNT_LETTERS,
    MOST_GROUPS = BASE * BASE - 1,
    MOST_LETTERS = HEADER_LETTERS + MOST_GROUPS * GROUP_LETTERS + CHECK_LETTERS,
    BODY_BYTES = MOST_GROUPS * GROUP_BITS / 8 + 1,

    MOST_MARKS = 32,  /* in one text; each may cost a pass over the rest of it */
    CASE_SAMPLE = 16, /* letters, which are in one case by chance only rarely */
};

_Static_assert(MARK_LETTERS + MOST_LETTERS < SHIP_CODE_SIZE, "the longest code fits");
_Static_assert(SHIP_PACKING_MOST_BITS <= MOST_GROUPS * GROUP_BITS, "any design can be counted");

/* Returns where the next letter goes. */
static char *spell(char *letters, int count, uint32_t number)
{
    for (int i = count - 1; i >= 0; i--, number /= BASE) {
        letters[i] = ALPHABET[number % BASE];
    }
    return letters + count;
}

static bool is_letter(uint32_t character)
{
    return character < 0x80 && memchr(ALPHABET, (int)character, BASE) != NULL;
}

static uint32_t number_of(const char *letters, int count)
{
    uint32_t number = 0;
    for (int i = 0; i < count; i++) {
        number = number * BASE + (uint32_t)(strchr(ALPHABET, letters[i]) - ALPHABET);
    }
    return number;
}

static uint32_t check_of(const char *letters, size_t count)
{
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const uint8_t *)letters, count);
    BitStream bits = bits_reader(hash, sizeof hash);
    return bits_fixed(&bits, 0, GROUP_BITS);
}

void ship_code_write(const Design *design, char code[SHIP_CODE_SIZE])
{
    uint8_t body[BODY_BYTES] = {0};
    BitStream packed = bits_writer(body, sizeof body);
    ship_pack(&packed, design);
    assert(!packed.failed && packed.position <= SHIP_PACKING_MOST_BITS);

    const uint32_t group_count = (uint32_t)(packed.position + GROUP_BITS - 1) / GROUP_BITS;
    BitStream bits = bits_reader(body, sizeof body);
    char *letters = (char *)memcpy(code, SHIP_CODE_MARK, sizeof SHIP_CODE_MARK) + MARK_LETTERS;
    char *end = spell(letters, VERSION_LETTERS, VERSION);
    end = spell(end, COUNT_LETTERS, group_count);
    for (uint32_t i = 0; i < group_count; i++) {
        end = spell(end, GROUP_LETTERS, bits_fixed(&bits, 0, GROUP_BITS));
    }
    *spell(end, CHECK_LETTERS, check_of(letters, (size_t)(end - letters))) = '\0';
}

/* The text that is left to read. */
typedef struct {
    const char *next, *end;
} CodeScanner;

/* Takes the next character that leaves a mark, or 0 at the end. Mail and chat programs wrap a long
 * word, and begin each line of a quotation with >. */
static uint32_t take_character(CodeScanner *scanner)
{
    while (scanner->next < scanner->end) {
        uint32_t character = 0;
        const size_t size =
            utf8_decode(scanner->next, (size_t)(scanner->end - scanner->next), &character);
        scanner->next += size > 0 ? size : 1;
        if (size == 0 || (!utf8_is_blank(character) && character != '>')) {
            return size > 0 ? character : '?';
        }
    }
    return 0;
}

/* Moves past the next mark, in any case: a phone begins a message with a capital. */
static bool pass_mark(CodeScanner *scanner)
{
    int matched = 0;
    for (uint32_t character; matched < MARK_LETTERS && (character = take_character(scanner));) {
        const uint32_t lower = character | ('a' - 'A');
        /* No letter is in the mark twice, so a match can only begin again from its start. */
        matched = lower == (uint32_t)SHIP_CODE_MARK[matched] ? matched + 1
                                                             : lower == (uint32_t)SHIP_CODE_MARK[0];
    }
    return matched == MARK_LETTERS;
}

bool ship_code_is_in(const char *text, size_t size)
{
    return pass_mark(&(CodeScanner){text, text + size});
}

/* Returns how many it found before something else. */
static size_t take_letters(CodeScanner *scanner, char *letters, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const uint32_t character = take_character(scanner);
        if (!is_letter(character)) {
            return i;
        }
        letters[i] = (char)character;
    }
    return count;
}

static bool refuse_damage(Error *error)
{
    return error_set(error, "the ship code is damaged: its check fails; copy it again");
}

/* Gathers the letters after the mark, and checks them. */
static bool open_envelope(CodeScanner *scanner, char letters[MOST_LETTERS], Error *error)
{
    if (take_letters(scanner, letters, HEADER_LETTERS) < HEADER_LETTERS) {
        return error_set(error, "the ship code is cut short; copy all of it");
    }
    const size_t checked =
        HEADER_LETTERS + number_of(letters + VERSION_LETTERS, COUNT_LETTERS) * GROUP_LETTERS;
    const size_t length = checked + CHECK_LETTERS;
    const size_t found =
        HEADER_LETTERS + take_letters(scanner, letters + HEADER_LETTERS, length - HEADER_LETTERS);
    if (found < length) {
        return error_set(error,
                         "the ship code is cut short or damaged: it has %zu of its %zu letters; "
                         "copy all of it",
                         MARK_LETTERS + found, MARK_LETTERS + length);
    }
    const bool runs_on = scanner->next < scanner->end && is_letter((uint8_t)*scanner->next);
    return (!runs_on &&
            number_of(letters + checked, CHECK_LETTERS) == check_of(letters, checked)) ||
           refuse_damage(error);
}

static bool read_body(const char *letters, Design *design, Error *error)
{
    uint8_t body[BODY_BYTES];
    BitStream packed = bits_writer(body, sizeof body);
    const size_t group_count = number_of(letters + VERSION_LETTERS, COUNT_LETTERS);
    for (size_t i = 0; i < group_count; i++) {
        bits_fixed(&packed, number_of(letters + HEADER_LETTERS + i * GROUP_LETTERS, GROUP_LETTERS),
                   GROUP_BITS);
    }
    BitStream bits = bits_reader(body, bits_size(&packed));
    return ship_unpack(&bits, design, error) || error_prefix(error, "the ship code");
}

/* Whether a code that has failed seems to have been put into capitals, or into small letters. */
static bool is_in_one_case(const char *letters)
{
    bool capital = false;
    bool small = false;
    for (int i = 0; i < CASE_SAMPLE; i++) {
        if (letters[i] == '\0') {
            return false;
        }
        capital |= letters[i] >= 'A' && letters[i] <= 'Z';
        small |= letters[i] >= 'a';
    }
    return capital != small;
}

/* Tries each mark in turn, since one may be a word of the message, or begin a code that was cut
 * off. If none is sound, the error is of the first that has this version after it. */
static bool find_sound_code(CodeScanner scanner, char sound[MOST_LETTERS], Error *error)
{
    bool found = false;
    bool explained = false;
    error_set(error, "there is no ship code, which begins with " SHIP_CODE_MARK);
    for (int marks = 0; pass_mark(&scanner); marks++) {
        if (marks == MOST_MARKS) {
            return error_set(error, "the text has " SHIP_CODE_MARK
                                    " in it too many times; give the ship code alone");
        }
        char letters[MOST_LETTERS] = "";
        CodeScanner attempt = scanner;
        Error cause;
        if (open_envelope(&attempt, letters, &cause)) {
            if (found && memcmp(sound, letters, MOST_LETTERS) != 0) {
                return error_set(error, "there is more than one ship code; give one at a time");
            }
            memcpy(sound, letters, MOST_LETTERS);
            found = true;
            scanner = attempt;
        } else if (!explained) {
            explained = letters[0] == ALPHABET[VERSION];
            *error = cause;
            if (explained && is_in_one_case(letters)) {
                error_set(error, "the ship code is all in one case, but its capitals and small "
                                 "letters matter; copy it as it was first written");
            }
        }
    }
    return found;
}

bool ship_code_read(const char *text, size_t size, Design *design, Error *error)
{
    char letters[MOST_LETTERS] = "";
    Error cause;
    if (!find_sound_code((CodeScanner){text, text + size}, letters, &cause)) {
        return error_set(error, "%s", cause.message);
    }
    const uint32_t version = number_of(letters, VERSION_LETTERS);
    if (version != VERSION) {
        return error_set(error,
                         "the ship code is of version %u, and this game reads version %d; a newer "
                         "Dogfight will open it",
                         version, VERSION);
    }
    return read_body(letters, design, error);
}
