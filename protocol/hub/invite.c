#include "protocol/hub/invite.h"

#include <ctype.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "protocol/wire/bits.h"
#include "shared/base/number.h"
#include "shared/base/utf8.h"

#define SCHEME "dogfight://"
#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyz"

/* Douglas Crockford's base 32, which leaves out the letters that look like digits. */
static const char ALPHABET[] = DIGITS "abcdefghjkmnpqrstvwxyz";

const char BUILT_IN_HUB[] = DOGFIGHT_HUB;

typedef struct {
    Fingerprint fingerprint;
    uint8_t port[2];
    uint8_t check[2]; /* the start of the SHA-256 of those */
} Code;

enum {
    BITS_PER_LETTER = 5,
    CODE_LENGTH = 8 * sizeof(Code) / BITS_PER_LETTER,
    LONGEST_TEXT = 4095,
};

_Static_assert(sizeof SCHEME + PLACE_SIZE + CODE_LENGTH <= INVITE_SIZE, "an invite fits");

static Code code_of(ServerId server)
{
    Code code = {.fingerprint = server.fingerprint};
    uint8_t hash[crypto_hash_sha256_BYTES];
    big_endian_store(code.port, sizeof code.port, server.port);
    crypto_hash_sha256(hash, (const uint8_t *)&code, offsetof(Code, check));
    memcpy(code.check, hash, sizeof code.check);
    return code;
}

void invite_text(const Invite *invite, char text[INVITE_SIZE])
{
    const Code code = code_of(invite->server);
    BitStream bits = bits_reader((const uint8_t *)&code, sizeof code);
    char letters[CODE_LENGTH + 1] = "";
    for (size_t i = 0; i < CODE_LENGTH; i++) {
        letters[i] = ALPHABET[bits_fixed(&bits, 0, BITS_PER_LETTER)];
    }
    snprintf(text, INVITE_SIZE, SCHEME "%s/%s", invite->place, letters);
}

void invite_direct_text(Address server, Fingerprint key, char text[INVITE_SIZE])
{
    Invite direct = {.server.fingerprint = key};
    address_text(server, direct.place);
    invite_text(&direct, text);
}

static void copy_in_lower_case(char *to, size_t size, const char *from)
{
    snprintf(to, size, "%s", from);
    for (; *to != '\0'; to++) {
        *to = (char)tolower((unsigned char)*to);
    }
}

/* Where an invite's place begins, or NULL. Without the scheme it takes half a code to tell. */
static char *find_place(char *text)
{
    char *scheme = strstr(text, SCHEME);
    if (scheme != NULL) {
        return scheme + strlen(SCHEME);
    }
    for (char *slash = strchr(text, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        char *place = slash;
        while (place > text && strchr(DIGITS LETTERS ".-_:[]", place[-1]) != NULL) {
            place--;
        }
        if (place < slash && strspn(slash + 1, DIGITS LETTERS) >= CODE_LENGTH / 2) {
            return place;
        }
    }
    return NULL;
}

bool invite_is_in(const char *text)
{
    char lower[LONGEST_TEXT + 1];
    copy_in_lower_case(lower, sizeof lower, text);
    return find_place(lower) != NULL;
}

/* Takes a code's worth of letters, across the blanks that wrapping leaves. Returns what follows
 * them, or NULL if there are too few. */
static const char *gather_code(const char *text, char letters[CODE_LENGTH])
{
    for (size_t count = 0; count < CODE_LENGTH;) {
        uint32_t character = 0;
        const size_t size =
            *text != '\0' ? utf8_decode(text, strnlen(text, UTF8_MAX_BYTES), &character) : 0;
        if (size == 1 && strchr(DIGITS LETTERS, *text) != NULL) {
            letters[count++] = *text;
        } else if (size == 0 || !utf8_is_blank(character)) {
            return NULL;
        }
        text += size;
    }
    return text;
}

/* As the alphabet's author advises, a letter that looks like a digit is read as that digit. */
static bool read_code(const char *letters, ServerId *server)
{
    Code code;
    BitStream bits = bits_writer((uint8_t *)&code, sizeof code);
    for (size_t i = 0; i < CODE_LENGTH; i++) {
        const int letter = letters[i] == 'o' ? '0' : strchr("il", letters[i]) ? '1' : letters[i];
        const char *found = strchr(ALPHABET, letter);
        if (found == NULL) {
            return false;
        }
        bits_fixed(&bits, (uint32_t)(found - ALPHABET), BITS_PER_LETTER);
    }
    *server = (ServerId){code.fingerprint, (uint16_t)big_endian_load(code.port, sizeof code.port)};
    const Code expected = code_of(*server);
    return memcmp(&code, &expected, sizeof code) == 0 && fingerprint_is_set(code.fingerprint);
}

bool invite_parse(const char *text, Invite *invite, Error *error)
{
    char lower[LONGEST_TEXT + 1];
    copy_in_lower_case(lower, sizeof lower, text);
    char *place = find_place(lower);
    if (place == NULL) {
        return error_set(error, "an invite begins with " SCHEME);
    }
    char *slash = strchr(place, '/');
    char letters[CODE_LENGTH];
    const char *rest = slash != NULL ? gather_code(slash + 1, letters) : NULL;
    if (rest == NULL || strspn(rest, DIGITS LETTERS) > 0 || !read_code(letters, &invite->server)) {
        const bool unbroken = rest != NULL && rest == slash + 1 + CODE_LENGTH;
        return error_set(error, unbroken
                                    ? "the invite has a mistake in its last part; copy it again"
                                    : "the invite is cut short; copy all of it");
    }
    *slash = '\0';
    return place_parse(place, invite->place, error) || error_prefix(error, "the invite");
}

/* What follows the host, or NULL if there is none. */
static const char *skip_host(const char *place)
{
    if (place[0] != '[') {
        const size_t length = strspn(place, DIGITS LETTERS ".-_");
        return length > 0 ? place + length : NULL;
    }
    const size_t length = strspn(place + 1, DIGITS "abcdef:.");
    return length > 0 && place[length + 1] == ']' ? place + length + 2 : NULL;
}

bool place_parse(const char *text, char place[PLACE_SIZE], Error *error)
{
    char lower[LONGEST_TEXT + 1];
    copy_in_lower_case(lower, sizeof lower, text);
    utf8_trim(lower);
    const bool bare_ipv6 = lower[0] != '[' && strchr(lower, ':') != strrchr(lower, ':') &&
                           address_parse_host(lower, &(Address){0});
    const bool fits = snprintf(place, PLACE_SIZE, bare_ipv6 ? "[%s]" : "%s", lower) < PLACE_SIZE;
    const char *rest = fits ? skip_host(place) : NULL;
    if (rest == NULL ||
        (rest[0] != '\0' && (rest[0] != ':' || rest[1 + strspn(rest + 1, DIGITS)] != '\0'))) {
        return error_set(error, "expected HOST, HOST:PORT or [IPV6]:PORT, not '%.200s'", text);
    }
    uint64_t port = 0;
    return rest[0] == '\0' || parse_whole_number(rest + 1, 1, UINT16_MAX, &port, error) ||
           error_prefix(error, "the port");
}

bool place_add_port(char place[PLACE_SIZE], uint16_t port, Error *error)
{
    const char *rest = skip_host(place);
    const size_t length = strlen(place);
    return rest == NULL || rest[0] != '\0' ||
           (size_t)snprintf(place + length, PLACE_SIZE - length, ":%u", port) <
               PLACE_SIZE - length ||
           error_set(error, "the name is too long");
}

bool place_parse_own(const char *text, char place[PLACE_SIZE], Error *error)
{
    if (!place_parse(text, place, error)) {
        return false;
    }
    char host[PLACE_SIZE];
    snprintf(host, sizeof host, "%.*s", (int)(skip_host(place) - place), place);
    Address address;
    return !address_parse_host(host, &address) || !address_is_wildcard(address) ||
           error_set(error, "nobody can call %s; give the name or address that others use", host);
}

bool hub_resolve(const char *place, AddressList *found, Error *error)
{
    return address_resolve_at(place, DEFAULT_HUB_PORT, found, error);
}
