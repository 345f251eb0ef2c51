/* The symbols and debug information of one ELF file. */
#ifndef GW_BINARY_DEBUG_FILE_H
#define GW_BINARY_DEBUG_FILE_H

#include "binary/symbols.h"

struct gw_debug_file;

/* Never NULL. A file that is gone, or was rebuilt since the process loaded it, just knows nothing. */
struct gw_debug_file *gw_debug_file_open(struct gw_binary_name binary);
void gw_debug_file_close(void *file);

/* Never NULL. The caller owns the chain. */
struct gw_symbol *gw_debug_file_look_up(struct gw_debug_file *file, uint64_t address);

#endif
