/* A PCRE2 pattern that is compiled when first used, and to machine code once it is used often. */
#ifndef GW_LOGS_REGEX_H
#define GW_LOGS_REGEX_H

#include "base/memory.h"

/* Set the source, which must be valid, and leave the rest zero. What is compiled is kept for good. */
struct gw_regex {
    const char *source;
    struct pcre2_real_code_8 *code;
    size_t uses;
    bool gave_up; /* on some text */
};

/* A match that backtracks without end counts as none. */
bool gw_regex_find(struct gw_regex *regex, const char *text, size_t size);

/* These tell of the last call of gw_regex_find, which must have matched, while its text lives. */
size_t gw_match_start(void);
size_t gw_match_end(void);
char *gw_match_copy(const char *group); /* NULL if it has no text; the caller frees it */
bool gw_match_has(const char *group);
long gw_match_number(const char *group, long otherwise);
void gw_match_values(struct gw_list *values); /* adds the name and the text of each group in turn */

#endif
