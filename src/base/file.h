/* Whole files. */
#ifndef GW_BASE_FILE_H
#define GW_BASE_FILE_H

#include "base/error.h"
#include "base/text.h"

/* Reads path, or standard input for "-". Refuses more than limit bytes. */
bool gw_file_read(const char *path, size_t limit, struct gw_buffer *out, struct gw_error *error);

bool gw_write_all(int fd, const void *bytes, size_t size);

/* Replaces a regular file in one step, so that a kill or a full disk leaves the old one whole.
 * Anything else at path, such as a link or a device, is written through. */
bool gw_file_replace(const char *path, const struct gw_buffer *content, unsigned mode,
                     struct gw_error *error);

/* True if path is a regular file or nothing yet. */
bool gw_file_is_plain(const char *path);

/* Creates an empty private file. Returns false only if the name is taken. */
bool gw_file_claim(const char *path);

/* Says early whether gw_file_replace has a chance, and changes nothing. */
bool gw_file_can_write(const char *path, struct gw_error *error);

#endif
