/* The one way to read foreign bytes: a cursor that stays in bounds and remembers a short read. */
#ifndef GW_BASE_READER_H
#define GW_BASE_READER_H

#include "base/base.h"

struct gw_reader {
    const char *at;
    size_t left;
    bool failed;
};

/* Returns NULL, and fails from then on, when fewer bytes are left. */
static inline const void *gw_read_bytes(struct gw_reader *in, size_t size)
{
    in->failed |= size > in->left;
    if (in->failed)
        return NULL;
    const char *bytes = in->at;
    in->at += size;
    in->left -= size;
    return bytes;
}

static inline uint32_t gw_read_u32(struct gw_reader *in)
{
    uint32_t value = 0;
    const void *bytes = gw_read_bytes(in, sizeof value);
    if (bytes)
        memcpy(&value, bytes, sizeof value);
    return value;
}

#endif
