/* Reading memory that may not be there. */
#ifndef GW_PROBE_GUARD_H
#define GW_PROBE_GUARD_H

#include "base/base.h"

#include <signal.h>

/* Calls function, and returns false if it faulted. It must hold no lock where it may fault.
 * This rests on our SIGSEGV handler, so where a fault is more than a remote chance, ask
 * gw_guard_is_sound first. */
bool gw_guarded(void (*function)(void *), void *data);

bool gw_guard_is_sound(void);

/* Copies from the program's memory under the same guard. */
bool gw_guarded_copy(void *to, const void *from, size_t size);

/* For the signal handler: makes gw_guarded return false, if this fault is inside it. */
bool gw_guard_recover(const siginfo_t *info, ucontext_t *context);

/* Asks the kernel, so it cannot fault. Safe in a signal handler, but for errno. */
bool gw_readable(uintptr_t address);

#endif
