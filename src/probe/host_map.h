/* After a device fault: which addresses are the host's own memory. */
#ifndef GW_PROBE_HOST_MAP_H
#define GW_PROBE_HOST_MAP_H

#include "probe/thread.h"

/* Publishes GW_EV_HOST_MAP events. Call it on the private stack. */
void gw_host_map_publish(struct gw_thread *thread);

#endif
