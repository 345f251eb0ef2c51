#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool gw_fail(struct gw_error *error, const char *format, ...)
{
    struct gw_error fresh;
    va_list values;
    va_start(values, format);
    vsnprintf(fresh.text, sizeof fresh.text, format, values);
    va_end(values);
    *error = fresh;
    return false;
}
