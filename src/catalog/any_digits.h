/* The shape of a line is the line with a 0 for each digit. */
#ifndef GW_CATALOG_ANY_DIGITS_H
#define GW_CATALOG_ANY_DIGITS_H

#include "base/base.h"

/* Makes the text its shape. Returns false if it has no digit. */
bool gw_to_shape(char *text, size_t size);

enum gw_digits {
    GW_SOME_DIGITS, /* it matches the shape of every line that the pattern matches, and perhaps more */
    GW_ALL_DIGITS   /* it matches a shape only if the pattern matches every line that has it */
};

/* A copy of a valid PCRE2 pattern, for the caller to free. NULL if it uses syntax that is not understood. */
char *gw_pattern_for_shapes(const char *pattern, enum gw_digits digits);

#endif
