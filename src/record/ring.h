/* Writing and reading the ring and the kept events. One writer at a time; readers take no lock. */
#ifndef GW_RECORD_RING_H
#define GW_RECORD_RING_H

#include "record/segment.h"

void gw_ring_write(struct gw_ring *ring, const struct gw_event *event);

/* Fetches the lines that an event of this size will be written to, while the driver does its work. */
void gw_ring_prefetch(const struct gw_ring *ring, size_t size);

/* Copies the event at *position, or the oldest one left if that was overwritten, and moves on.
 * Returns false when there is none before `end`, a value that `head` once had. */
bool gw_ring_read(const struct gw_ring *ring, uint64_t *position, uint64_t end, union gw_event_room *out);

/* The writer's lists of free blocks, one for each power of two. A zeroed struct is ready. */
struct gw_kept_writer {
    uint32_t free_blocks[16];
};

/* Returns NULL when the area is full. */
struct gw_kept_block *gw_kept_add(struct gw_kept *kept, struct gw_kept_writer *writer,
                                  const struct gw_event *event);
void gw_kept_drop(struct gw_kept *kept, struct gw_kept_writer *writer, struct gw_kept_block *block);

/* Walks the kept events that had not ended before the seq `alive_at`, in no order, from *cursor = 0 until
 * false. */
bool gw_kept_read(const struct gw_kept *kept, uint64_t *cursor, uint64_t alive_at, union gw_event_room *out);

#endif
