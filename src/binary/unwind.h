/* Unwinds a thread of a process that is gone, from copies of its registers and stack. */
#ifndef GW_BINARY_UNWIND_H
#define GW_BINARY_UNWIND_H

#include "base/base.h"

struct gw_loaded_file {
    const char *path;
    uint64_t bias;
    uint64_t start, end; /* filled in by gw_unwind; equal if the file cannot be read */
};

struct gw_stack_bytes {
    uint64_t address, size;
    const char *bytes;
};

struct gw_dead_thread {
    const uint64_t *registers; /* the first 17, in DWARF's numbering */
    uint64_t fault_address;
    struct gw_stack_bytes stacks[2];
    struct gw_loaded_file *files;
    size_t file_count;
};

/* Writes an address inside the current instruction of each frame, innermost first, and returns how many. */
size_t gw_unwind(struct gw_dead_thread *thread, uint64_t *pcs, size_t limit);

#endif
