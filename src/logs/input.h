/* The bytes of a log as UTF-8 text, however they were compressed or encoded, in constant memory. */
#ifndef GW_LOGS_INPUT_H
#define GW_LOGS_INPUT_H

#include "base/error.h"

struct gw_input {
    const char *head; /* bytes that come first */
    size_t head_size;
    int fd;                                        /* then the rest of this file; or -1 */
    void (*progress)(size_t bytes, void *context); /* told of each piece read from the file; or NULL */
    void *context;

    const char *damage; /* set if only the start could be unpacked, to say why */
    bool is_not_text;   /* set if it failed because it is empty or binary */
};

typedef void gw_text_fn(const char *text, size_t size, void *data);

/* Passes the text on in pieces. The first holds the first 32 KiB, or all there is. */
bool gw_input_read(struct gw_input *input, gw_text_fn *take, void *data, struct gw_error *error);

#endif
