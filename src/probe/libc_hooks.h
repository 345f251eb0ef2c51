/* The few functions of the C library that the probe stands in for, once it is armed. */
#ifndef GW_PROBE_LIBC_HOOKS_H
#define GW_PROBE_LIBC_HOOKS_H

/* A gw_replace_fn for the C library's exports and for imports bound to them. */
void *gw_libc_replacement(const char *name, void *function, void *data);

void gw_libc_hooks_arm(void);

#endif
