/* A long log is mostly the same lines with other numbers. For a shape that keeps coming, this works out once
 * which patterns could match it with any digits, and later lines of that shape meet only those. */
#ifndef GW_RULES_SHAPES_H
#define GW_RULES_SHAPES_H

#include "rules/scan.h"

/* As gw_prefilter_search, but clauses that cannot count, and facts that the scan has, may be left out. NULL
 * if the line's shape is not known. */
const uint32_t *gw_shape_tags(struct gw_scan *scan, const struct gw_window_line *line, size_t *count);

#endif
