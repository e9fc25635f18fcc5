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
    LONGEST_TEXT = 1023,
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

static void copy_in_lower_case(char *to, size_t size, const char *from)
{
    snprintf(to, size, "%s", from);
    for (; *to != '\0'; to++) {
        *to = (char)tolower((unsigned char)*to);
    }
}

bool invite_is_in(const char *text)
{
    char lower[LONGEST_TEXT + 1];
    copy_in_lower_case(lower, sizeof lower, text);
    return strstr(lower, SCHEME) != NULL;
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
    char *place = strstr(lower, SCHEME);
    if (place == NULL) {
        return error_set(error, "an invite begins with " SCHEME);
    }
    place += strlen(SCHEME);
    char *slash = strchr(place, '/');
    const size_t length = slash != NULL ? strspn(slash + 1, DIGITS LETTERS) : 0;
    if (length < CODE_LENGTH) {
        return error_set(error, "the invite is cut short; copy all of it");
    }
    if (length > CODE_LENGTH || !read_code(slash + 1, &invite->server)) {
        return error_set(error, "the invite has a mistake in its last part; copy it again");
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

bool hub_resolve(const char *place, AddressList *found, Error *error)
{
    return address_resolve_at(place, DEFAULT_HUB_PORT, found, error);
}
