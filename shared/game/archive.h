/* One pass over a state's fields serves to hash it, to save it and to load it, so the three can
 * never disagree about what the state is. Each field is one 64-bit word. */
#pragma once

#include "shared/base/memory.h"
#include "shared/math/quat.h"

typedef LIST_OF(uint64_t) WordList;

typedef struct {
    uint64_t hash;           /* of the words so far */
    WordList *saving;        /* or NULL */
    const WordList *loading; /* or NULL; only then are fields written to */
    uint32_t position;
    bool failed; /* it ran out, or met a value out of range; fields load as zero from then on */
} Archive;

void archive_u64(Archive *archive, uint64_t *field);
void archive_u32(Archive *archive, uint32_t *field, uint32_t most);
void archive_u16(Archive *archive, uint16_t *field, uint16_t most);
void archive_u8(Archive *archive, uint8_t *field, uint8_t most);
void archive_i16(Archive *archive, int16_t *field);
void archive_bool(Archive *archive, bool *field);

/* Its length, and then each byte. */
void archive_text(Archive *archive, char *field, size_t size);

/* Any finite number. */
void archive_double(Archive *archive, double *field);
void archive_vec3(Archive *archive, Vec3 *field);
void archive_quat(Archive *archive, Quat *field);
