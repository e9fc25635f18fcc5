#include "shared/game/archive.h"

#include <string.h>

#include "shared/math/random.h"

/* True if *word was loaded and is to be stored in its field. */
static bool transfer(Archive *archive, uint64_t *word, uint64_t most)
{
    if (archive->loading != NULL) {
        archive->failed |= archive->position >= archive->loading->count ||
                           archive->loading->items[archive->position] > most;
        *word = archive->failed ? 0 : archive->loading->items[archive->position++];
    } else if (archive->saving != NULL) {
        LIST_APPEND(*archive->saving, *word);
    }
    /* The constant keeps a run of zeros from leaving a zero hash as it was. */
    archive->hash = random_scramble(archive->hash ^ *word) + 0x9e3779b97f4a7c15U;
    return archive->loading != NULL;
}

void archive_u64(Archive *archive, uint64_t *field)
{
    transfer(archive, field, UINT64_MAX);
}

void archive_u32(Archive *archive, uint32_t *field, uint32_t most)
{
    uint64_t word = *field;
    if (transfer(archive, &word, most)) {
        *field = (uint32_t)word;
    }
}

void archive_u16(Archive *archive, uint16_t *field, uint16_t most)
{
    uint64_t word = *field;
    if (transfer(archive, &word, most)) {
        *field = (uint16_t)word;
    }
}

void archive_u8(Archive *archive, uint8_t *field, uint8_t most)
{
    uint64_t word = *field;
    if (transfer(archive, &word, most)) {
        *field = (uint8_t)word;
    }
}

void archive_i16(Archive *archive, int16_t *field)
{
    uint64_t word = (uint64_t)(*field - INT16_MIN);
    if (transfer(archive, &word, UINT16_MAX)) {
        *field = (int16_t)((int)word + INT16_MIN);
    }
}

void archive_bool(Archive *archive, bool *field)
{
    uint64_t word = *field;
    if (transfer(archive, &word, 1)) {
        *field = word != 0;
    }
}

void archive_text(Archive *archive, char *field, size_t size)
{
    uint32_t length = (uint32_t)strlen(field);
    archive_u32(archive, &length, (uint32_t)size - 1);
    for (uint32_t i = 0; i < length; i++) {
        archive_u8(archive, (uint8_t *)&field[i], UINT8_MAX);
    }
    if (archive->loading != NULL) {
        field[length] = '\0';
    }
}

void archive_double(Archive *archive, double *field)
{
    uint64_t word;
    memcpy(&word, field, sizeof word);
    if (transfer(archive, &word, UINT64_MAX)) {
        memcpy(field, &word, sizeof word);
        archive->failed |= !isfinite(*field);
    }
}

void archive_vec3(Archive *archive, Vec3 *field)
{
    archive_double(archive, &field->x);
    archive_double(archive, &field->y);
    archive_double(archive, &field->z);
}

void archive_quat(Archive *archive, Quat *field)
{
    archive_double(archive, &field->w);
    archive_double(archive, &field->x);
    archive_double(archive, &field->y);
    archive_double(archive, &field->z);
}
