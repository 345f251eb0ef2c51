/* The shape of a line is the line with a 0 for each digit. */
#ifndef GW_CATALOG_ANY_DIGITS_H
#define GW_CATALOG_ANY_DIGITS_H

#include "base/base.h"

/* Makes the text its shape. Returns false if it has no digit. */
bool gw_to_shape(char *text, size_t size);

/* A pattern, for the caller to free, that matches the shape of every line that the valid PCRE2 pattern
 * matches, and perhaps more. NULL if the pattern uses syntax that is not understood. */
char *gw_pattern_for_shapes(const char *pattern);

#endif
