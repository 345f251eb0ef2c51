/* Copies what a crash leaves to shared memory. The analyser unwinds it, and only if the process dies. */
#ifndef GW_PROBE_CRASH_H
#define GW_PROBE_CRASH_H

#include "base/base.h"

#include <signal.h>

void gw_crash_arm(void);

/* Both run in a signal handler. `fatal` is false when the program has a handler of its own. */
void gw_crash_capture(int signal, const siginfo_t *info, const ucontext_t *context, bool fatal);
void gw_crash_survived(void);

#endif
