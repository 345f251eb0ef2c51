/* Picks the Python line behind a call: the innermost frame that is not an installed package's. */
#ifndef GW_PROBE_PYTHON_H
#define GW_PROBE_PYTHON_H

#include "probe/thread.h"

/* Looks for the interpreter now, as a crash handler cannot. */
void gw_python_arm(void);

/* The id of a GW_EV_SCRIPT_SITE, or 0. */
uint32_t gw_python_site(struct gw_thread *thread);

/* For the crash handler: describes the calling thread's line, or leaves the room empty. */
void gw_python_crash_site(void *event_room);

#endif
