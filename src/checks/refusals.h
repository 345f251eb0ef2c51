/* Calls that the driver refused. One that an equivalent call later makes good was handled. The
 * others are judged when the process ends, as only then is it known whether they mattered. */
#ifndef GW_CHECKS_REFUSALS_H
#define GW_CHECKS_REFUSALS_H

#include "checks/context.h"

void gw_refusals_add(struct gw_context *context, const struct gw_event *refused);
void gw_refusals_note_success(struct gw_context *context, const struct gw_event *event);

/* Reports now, as an error, the latest refusal that is still open and could have led to a later
 * failure. With `only_allocations`, it must have left a null pointer. Returns its finding, or NULL. */
struct gw_finding *gw_refusals_blame(struct gw_context *context, bool only_allocations);

/* Adds the user's latest failed allocation to a finding about a null pointer, though it seemed handled. */
void gw_refusals_mention_allocation(struct gw_context *context, struct gw_finding *finding);

void gw_refusals_finish(struct gw_context *context, bool failed);
void gw_refusals_free(struct gw_context *context);

#endif
