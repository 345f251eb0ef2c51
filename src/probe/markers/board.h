/* Markers that a device writes to shared memory, where they can be read after a fault has made
 * every query fail. A marker holds the seq of the latest work that its queue has finished. */
#ifndef GW_PROBE_MARKERS_BOARD_H
#define GW_PROBE_MARKERS_BOARD_H

#include "base/base.h"

#define GW_NO_MARKER UINT32_MAX

/* A page of markers for one context to share with its device; NULL when none is left. */
void *gw_marker_page_take(uint32_t *page);
void gw_marker_page_return(uint32_t page);

/* The queue's marker on that page: `current` if it is still the queue's, or else a new one. */
uint32_t gw_marker_claim(uint32_t page, uint32_t queue, uint32_t current);

/* The device was asked to write `seq`. With `holds`, the work before that may wait for the host. */
void gw_marker_requested(uint32_t marker, uint64_t seq, bool holds);

/* Markers take room in the driver's queue, and a call blocks when that is full. So while work may
 * be waiting for the host, only a few more are allowed, or a program that queues much work before
 * it lets the device go on would wait for ever. */
bool gw_marker_allowed(void);

/* Publishes what the markers show, but for `skipped`. It costs nothing while only that one is busy. */
void gw_markers_look(uint32_t skipped);

#endif
