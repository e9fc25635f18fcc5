#include "protocol/noise/cipher.h"

#include <sodium.h>

typedef struct {
    uint8_t bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} AeadNonce;

/* Four zeros, and then the number with its least significant byte first. */
static AeadNonce encode_nonce(uint64_t number)
{
    AeadNonce nonce = {0};
    for (size_t i = 0; i < 8; i++) {
        nonce.bytes[4 + i] = (uint8_t)(number >> 8 * i);
    }
    return nonce;
}

void aead_encrypt(const uint8_t key[NOISE_KEY_SIZE], uint64_t nonce, Bytes associated, Bytes plain,
                  uint8_t *sealed)
{
    const AeadNonce encoded = encode_nonce(nonce);
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed, NULL, plain.data, plain.size, associated.data,
                                              associated.size, NULL, encoded.bytes, key);
}

bool aead_decrypt(const uint8_t key[NOISE_KEY_SIZE], uint64_t nonce, Bytes associated, Bytes sealed,
                  uint8_t *plain)
{
    const AeadNonce encoded = encode_nonce(nonce);
    return crypto_aead_chacha20poly1305_ietf_decrypt(plain, NULL, NULL, sealed.data, sealed.size,
                                                     associated.data, associated.size,
                                                     encoded.bytes, key) == 0;
}

bool cipher_seal(Cipher *cipher, Bytes plain, uint8_t *sealed)
{
    if (cipher->sent > UINT32_MAX) {
        return false;
    }
    big_endian_store(sealed, CIPHER_COUNTER_SIZE, cipher->sent);
    aead_encrypt(cipher->sending_key, cipher->sent++, (Bytes){0}, plain,
                 sealed + CIPHER_COUNTER_SIZE);
    return true;
}

static bool is_fresh(const Cipher *cipher, uint64_t counter)
{
    return counter >= cipher->horizon ||
           (cipher->horizon - counter <= REPLAY_WINDOW &&
            (cipher->seen[counter % REPLAY_WINDOW / 8] >> counter % 8 & 1) == 0);
}

static void mark_seen(Cipher *cipher, uint64_t counter)
{
    /* The bits of the counters that were skipped still speak of a window ago. */
    for (uint64_t at = cipher->horizon; at < counter && at < cipher->horizon + REPLAY_WINDOW;
         at++) {
        cipher->seen[at % REPLAY_WINDOW / 8] &= (uint8_t) ~(1U << at % 8);
    }
    cipher->seen[counter % REPLAY_WINDOW / 8] |= (uint8_t)(1U << counter % 8);
    cipher->horizon = counter >= cipher->horizon ? counter + 1 : cipher->horizon;
}

bool cipher_open(Cipher *cipher, Bytes sealed, uint8_t *plain)
{
    if (sealed.size < CIPHER_OVERHEAD) {
        return false;
    }
    const uint64_t counter = big_endian_load(sealed.data, CIPHER_COUNTER_SIZE);
    if (!is_fresh(cipher, counter) ||
        !aead_decrypt(cipher->receiving_key, counter, (Bytes){0},
                      bytes_from(sealed, CIPHER_COUNTER_SIZE), plain)) {
        return false;
    }
    mark_seen(cipher, counter);
    return true;
}
