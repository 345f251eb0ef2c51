/* In a dump of all threads, tells the stacks of those that did not crash, and how they are printed. */
#ifndef GW_LOGS_THREADS_H
#define GW_LOGS_THREADS_H

#include "base/base.h"

/* A zeroed struct is ready. */
struct gw_thread_dump {
    long crashed;       /* gdb's number for it, or 0 */
    bool first_is_past; /* coredumpctl prints that one first */
    bool is_bystander;  /* the thread whose stack comes next */
    bool is_native;     /* that stack looks like Python's, but starts with the innermost frame */
};

/* Returns true if the message tells of a dump, or starts a thread in one. */
bool gw_thread_dump_take(struct gw_thread_dump *dump, const char *text, size_t size);

#endif
