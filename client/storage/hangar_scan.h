/* Reads the player's ships a few in each frame, so that a crowded folder holds up none. */
#pragma once

#include "client/storage/hangar.h"

/* What one frame has read. Zeroed is nothing yet. */
typedef struct {
    uint64_t bytes;
} ReadingTally;

/* Reads it if it is unread and the frame can afford that, and returns whether it did. */
bool berth_read_in_frame(Berth *berth, const MatchLimits *limits, ReadingTally *frame);

/* A walk through the saved ships, by name. Zeroed is at its end. */
typedef struct {
    FileList files;
    uint32_t next;
} HangarScan;

/* Ends any walk that was under way. */
void hangar_scan_begin(HangarScan *scan, const Hangar *hangar);
void hangar_scan_end(HangarScan *scan);
bool hangar_scan_is_over(const HangarScan *scan);

/* Reads the next. False at the end, or if the frame has read enough. The limits may be NULL. */
bool hangar_scan_next(HangarScan *scan, const MatchLimits *limits, ReadingTally *frame,
                      Berth *berth);
