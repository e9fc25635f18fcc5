/* Files that the player asks to keep: pictures, and cuts of replays. Each is made on a thread of
 * its own, under a name that no file has yet. */
#pragma once

#include "shared/platform/disk/files.h"

enum {
    MOST_EXPORTS = 4 /* at once */
};

typedef struct Export Export;

/* Zeroed has none. */
typedef struct {
    Export *running[MOST_EXPORTS];
} Exports;

/* Three bytes a pixel, in rows from the bottom up, as OpenGL gives them. */
typedef struct {
    unsigned char *pixels;
    int width, height;
} Picture;

/* Waits for the disk, and replaces any file of that name. */
bool picture_save(const Picture *picture, const FilePath *file, Error *error);

/* These return at once; false if too many are being saved. The first takes over the pixels. */
bool exports_add_picture(Exports *exports, const FilePath *data_folder, Picture picture,
                         Error *error);
bool exports_add_cut(Exports *exports, const FilePath *data_folder, const FilePath *source,
                     uint64_t start_tick, uint64_t end_tick, Error *error);

bool exports_are_busy(const Exports *exports);

typedef struct {
    bool saved;
    FilePath file;
    Error failure;
} ExportNews;

/* Takes one that has ended; false if none has. With `waits`, false only if none is left. */
bool exports_next_news(Exports *exports, bool waits, ExportNews *news);
