/* The events of one process that go into a record: all of them if they fit, and otherwise the
 * first, the last, and all that defined something. */
#ifndef GW_RECORD_HISTORY_H
#define GW_RECORD_HISTORY_H

#include "base/text.h"
#include "record/event.h"

/* A zeroed struct is empty. */
struct gw_history {
    struct gw_buffer first, defined, older, newer;
    uint64_t dropped;
};

void gw_history_add(struct gw_history *history, const struct gw_event *event);

/* Appends the events in order, with a GW_EV_GAP where some were dropped. */
void gw_history_write(const struct gw_history *history, struct gw_buffer *out);

void gw_history_free(struct gw_history *history);

#endif
