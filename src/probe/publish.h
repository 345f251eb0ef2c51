/* Handing events to the analyser. One short lock orders all the threads of a process. */
#ifndef GW_PROBE_PUBLISH_H
#define GW_PROBE_PUBLISH_H

#include "record/event.h"

/* Gives the event its seq, and a launch its number. `began` is the latest seq before its call. */
void gw_publish(struct gw_event *event, uint64_t began);

/* For an event that belongs to no call. It also sets the time. */
void gw_publish_now(struct gw_event *event);

/* Says that a queue has finished the work `seq`. Needs no thread state, so drivers' threads may call it. */
void gw_publish_progress(uint32_t queue, uint64_t seq);

/* Says that the host has seen an event complete. */
void gw_publish_event_seen(uint64_t handle);

bool gw_graph_has_node(uint64_t graph, uint64_t node);

/* Ids for definitions; never 0. */
uint32_t gw_new_id(void);

#endif
