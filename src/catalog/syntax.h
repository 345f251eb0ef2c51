/* Where the parts of a valid PCRE2 pattern end. */
#ifndef GW_CATALOG_SYNTAX_H
#define GW_CATALOG_SYNTAX_H

#include "base/text.h"

struct gw_group {
    enum gw_group_kind {
        GW_GROUP_PLAIN,
        GW_GROUP_ATOMIC,
        GW_GROUP_LOOKS,   /* ahead or behind */
        GW_GROUP_FORBIDS, /* the same, for what must not be there */
        GW_GROUP_UNKNOWN
    } kind;
    const char *inside;
};

/* These start after the opening bracket. */
struct gw_group gw_group_at(const char *at);
const char *gw_class_end(const char *at);

/* With a ? or + after it. It is `at` if there is none. */
const char *gw_quantifier_end(const char *at);

/* Where that found none: a brace as in {,2} or { 2 }, which only newer versions of PCRE2 take for one. */
bool gw_is_doubtful_brace(const char *at);

#endif
