/* The words of every finding, from the YAML in knowledge/, which is compiled into the program. */
#ifndef GW_CATALOG_CATALOG_H
#define GW_CATALOG_CATALOG_H

#include "base/error.h"
#include "base/memory.h"

/* Summaries and fixes are templates: {name} stands for a value that the check supplies. */
struct gw_entry {
    char *id, *kind, *cause;
    struct gw_list summaries; /* the first whose values are all known is used */
    struct gw_list fixes;     /* each whose values are all known is used */
    struct gw_list sources;
};

struct gw_knowledge_file {
    const char *name;
    const unsigned char *text;
    size_t size;
};

/* Ends with an entry without a name. */
extern const struct gw_knowledge_file gw_knowledge[];

/* Adds a file's entries to the list. On an error it names the file and the line. */
bool gw_catalog_parse(struct gw_list *entries, const struct gw_knowledge_file *file, struct gw_error *error);
void gw_entry_free(void *item);

/* The built-in entries, loaded on first use. */
const struct gw_list *gw_catalog(void);
const struct gw_entry *gw_catalog_find(const char *id);

/* Returns NULL if `value` has no text for a name in the template. The caller frees the result. */
typedef const char *gw_value_fn(const char *name, const void *data);
char *gw_fill_template(const char *template, gw_value_fn *value, const void *data);

#endif
