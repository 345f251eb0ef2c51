/* Decides which events outlive the ring: definitions, live allocations and graph nodes.
 * The caller holds the publishing lock. */
#ifndef GW_PROBE_KEEP_H
#define GW_PROBE_KEEP_H

#include "record/segment.h"

void gw_keep_update(struct gw_kept *kept, const struct gw_event *event);
bool gw_keep_has_node(uint64_t graph, uint64_t node);

#endif
