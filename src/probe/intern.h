/* Gives equal definitions one id, so that each is published once. */
#ifndef GW_PROBE_INTERN_H
#define GW_PROBE_INTERN_H

#include "record/event.h"

/* Returns the id of this definition, publishing it if it is new. 0 once there are too many. */
GW_COLD uint32_t gw_intern(struct gw_event *definition);

#endif
