#include "client/storage/hangar_scan.h"

enum {
    FRAME_BYTES = 64 << 10,  /* of ship files: a few milliseconds' worth */
    OPENING_BYTES = 4 << 10, /* what it costs to open one, however small */
};

bool berth_read_in_frame(Berth *berth, const MatchLimits *limits, ReadingTally *frame)
{
    if (!berth->unread || frame->bytes >= FRAME_BYTES) {
        return false;
    }
    frame->bytes += OPENING_BYTES + file_size(&berth->source);
    berth_read(berth, limits);
    return true;
}

void hangar_scan_begin(HangarScan *scan, const Hangar *hangar)
{
    hangar_scan_end(scan);
    scan->files = hangar_saved_files(hangar);
}

void hangar_scan_end(HangarScan *scan)
{
    free(scan->files.items);
    *scan = (HangarScan){0};
}

bool hangar_scan_is_over(const HangarScan *scan)
{
    return scan->next == scan->files.count;
}

bool hangar_scan_next(HangarScan *scan, const MatchLimits *limits, ReadingTally *frame,
                      Berth *berth)
{
    if (hangar_scan_is_over(scan)) {
        return false;
    }
    *berth = berth_of_file(BERTH_SAVED, &scan->files.items[scan->next].path);
    const bool read = berth_read_in_frame(berth, limits, frame);
    scan->next += read;
    return read;
}
