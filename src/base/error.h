/* Errors travel up as text that names their subject. Only cli/ prints them. */
#ifndef GW_BASE_ERROR_H
#define GW_BASE_ERROR_H

#include "base/base.h"

struct gw_error {
    char text[1024];
};

/* Sets the error and returns false. The old text may be among the values. */
bool gw_fail(struct gw_error *error, const char *format, ...) GW_PRINTF(2);

#endif
