/* Text that was copied from a console, which breaks a line wherever it reaches the window's edge. */
#ifndef GW_LOGS_CONSOLE_H
#define GW_LOGS_CONSOLE_H

#include <stdbool.h>
#include <stddef.h>

/* The row that is being read. */
struct gw_console_row {
    size_t columns;
    unsigned char last[2];
};

/* The window's width, if the start of a log shows that it was copied from one; else 0. */
size_t gw_console_width(const char *text, size_t size);

void gw_console_row_add(struct gw_console_row *row, const char *text, size_t size);

/* True if the row ends at the edge, and was not made to: the line goes on in the next. */
bool gw_console_row_is_cut(const struct gw_console_row *row, size_t width);

#endif
