/* Finding the probe, and the environment that loads it. */
#ifndef GW_WATCH_ENVIRONMENT_H
#define GW_WATCH_ENVIRONMENT_H

#include "base/error.h"

/* Returns a path that LD_PRELOAD can hold, which the caller frees, or NULL. */
char *gw_find_probe(struct gw_error *error);

/* Changes this process's environment. */
void gw_set_probe_environment(const char *probe, const char *socket_name, const char *mode);

#endif
