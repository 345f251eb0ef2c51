/* Undoes what terminals, forums and loggers do to a line. */
#ifndef GW_LOGS_CLEAN_H
#define GW_LOGS_CLEAN_H

#include "base/base.h"

/* Drops colour codes and control characters, and restores quotes, dashes and arrows, in place. The text
 * must be followed by a NUL. Returns the new size, which is never larger. */
size_t gw_line_clean(char *text, size_t size);

/* If the text quotes several lines with \n between them, as a Python repr or a Go error does, undoes its
 * escapes into `lines`, which has room for it, and returns their size. Else returns 0. */
size_t gw_line_unquote(const char *text, size_t size, char *lines);

/* "WARNING", "INFO" or "DEBUG" if the first log level that the text names is one of those; else NULL. */
const char *gw_line_remark(const char *text, size_t size);

struct gw_prefix {
    size_t size;        /* where the message starts */
    size_t indent;      /* how much of that is the message's own indentation */
    int rank;           /* or -1 */
    const char *remark; /* as from gw_line_remark */
};

/* Finds the time stamps and the rank, journal, container, CI and quote marks before a message. */
struct gw_prefix gw_line_prefix(const char *text, size_t size);

/* The time stamp of a line in microseconds, good for ordering within a year; or 0. */
uint64_t gw_line_time(const char *text, size_t size);

/* The rank that the name of a log gives, or -1. */
int gw_path_rank(const char *path);

/* Takes off the bold, code or quotation marks that someone put around a line, or around a whole paste.
 * Returns where the rest starts. */
const char *gw_line_unmarked(const char *text, size_t *size);

#endif
