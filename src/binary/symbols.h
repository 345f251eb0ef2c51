/* Addresses to functions, files and lines. Answers are cached, and the cache travels in a record,
 * so that the record can be read where the binaries are not. */
#ifndef GW_BINARY_SYMBOLS_H
#define GW_BINARY_SYMBOLS_H

#include "base/memory.h"

#include <jansson.h>

/* One function at an address. There are several where calls were inlined. Any text may be NULL. */
struct gw_symbol {
    char *function; /* as linked, so perhaps mangled */
    char *file;
    int line;
    struct gw_symbol *caller;
};

struct gw_symbols {
    bool offline; /* answer from the cache alone */
    struct gw_map cache, binaries;
};

struct gw_binary_name {
    const char *path, *build_id;
    bool with_lines; /* debug information is slow to load, and is only worth it for the user's own code */
};

/* Never NULL, and valid until the end. The address is the one in the file. */
const struct gw_symbol *gw_symbolise(struct gw_symbols *symbols, struct gw_binary_name binary,
                                     uint64_t address);

json_t *gw_symbols_save(const struct gw_symbols *symbols);
void gw_symbols_load(struct gw_symbols *symbols, json_t *saved);
void gw_symbols_free(struct gw_symbols *symbols);

#endif
