/* The catalog's entries, made ready for matching. */
#ifndef GW_RULES_RULESET_H
#define GW_RULES_RULESET_H

#include "catalog/catalog.h"
#include "finding/finding.h"
#include "logs/regex.h"
#include "rules/prefilter.h"

/* In the order of ranking. */
enum gw_rule_role {
    GW_RULE_CAUSE,
    GW_RULE_CONSEQUENCE,
    GW_RULE_HARMLESS,
    GW_RULE_BOILERPLATE,
    GW_RULE_CLUE
};

/* A rule this light only says that something died, and any other error explains it. */
#define GW_VAGUE_WEIGHT 15

struct gw_clause {
    struct gw_regex regex;
    struct gw_regex *for_shapes; /* made when it is first needed */
    struct gw_rule *rule;
    enum gw_use use;
    bool last_matched;
    uint64_t last_message; /* a hash */
    const char *keys;      /* what it is filed under; see index.h */
    char *tuned_keys;      /* the same, if they were chosen for this log */
    uint64_t misses;       /* lines that held one of them, and did not match */
};

struct gw_rule {
    const struct gw_entry *entry;
    enum gw_rule_role role;
    enum gw_severity severity;
    enum gw_confidence confidence;
    int weight;
    struct gw_clause *clauses; /* its own; in the order of enum gw_use */
    size_t clause_count;
};

struct gw_ruleset {
    struct gw_rule *rules;
    struct gw_clause *clauses;
    size_t rule_count, clause_count;
    struct gw_prefilter *filter; /* its tags are indexes of clauses, and then those below */
    struct gw_map codes;
};

/* Tags for lines that a reader other than a rule wants, counted from clause_count. */
enum gw_sign {
    GW_SIGN_STACK,
    GW_SIGN_TRACE,
    GW_SIGN_IR,
    GW_SIGN_COUNT
};

/* Built on first use, from the catalog as it then is. */
struct gw_ruleset *gw_ruleset(void);

/* Files every clause under its keys as they now are, and each key under its rarest gram. */
void gw_ruleset_file_again(void);

/* The same filter for the shapes of lines. A sign that has a digit gives the tag after the last sign's. */
struct gw_prefilter *gw_ruleset_shape_filter(void);

/* The id must be in the catalog. */
struct gw_rule *gw_rule_named(const char *id);
struct gw_rule *gw_rule_for_code(const char *api, const char *number);

static inline bool gw_rule_has(const struct gw_rule *rule, enum gw_use use)
{
    return rule->entry->patterns[use].count > 0;
}

#endif
