#include "rules/ruleset.h"

#include "catalog/any_digits.h"
#include "logs/api_calls.h"
#include "logs/folder.h"
#include "logs/host_ir.h"
#include "logs/stack.h"
#include "rules/rules.h"

static struct gw_ruleset set;
static struct gw_prefilter *shape_filter;

static unsigned choose(const char *name, const char *const *names, size_t count, unsigned otherwise)
{
    for (unsigned i = 0; name && i < count; i++)
        if (gw_equal(name, names[i]))
            return i;
    return otherwise;
}

static uint64_t code_key(const char *api, const char *number)
{
    int32_t value = 0;
    return gw_code_number(number, &value) ? gw_mix(gw_hash_text(1, api), (uint32_t)value) : 0;
}

static void add_clause(struct gw_rule *rule, enum gw_use use, const char *pattern, const char *keys)
{
    set.clauses[set.clause_count++] =
        (struct gw_clause){.regex.source = pattern, .rule = rule, .use = use, .keys = keys};
    rule->clause_count++;
}

static void add_rule(const struct gw_entry *entry)
{
    static const char *const roles[] = {"cause", "consequence", "harmless", "boilerplate", "clue"};
    static const int weights[] = {50, 25, 60, 100, 10}, code_weight = 20;
    struct gw_rule *rule = &set.rules[set.rule_count++];
    rule->entry = entry;
    rule->role = choose(entry->role, roles, GW_COUNT(roles), GW_RULE_CAUSE);
    rule->severity = rule->role > GW_RULE_CONSEQUENCE
                         ? GW_NOTE
                         : choose(entry->severity, gw_severity_names, GW_COUNT(gw_severity_names), GW_ERROR);
    rule->confidence =
        choose(entry->confidence, gw_confidence_names, GW_COUNT(gw_confidence_names), GW_LIKELY);
    rule->weight = gw_entry_is_code(entry) ? code_weight : weights[rule->role];
    if (entry->weight)
        gw_code_number(entry->weight, &rule->weight);
    rule->clauses = &set.clauses[set.clause_count];
    size_t indexed = 0;
    for (enum gw_use use = 0; use < GW_USE_COUNT; use++) {
        for (size_t i = 0; i < entry->patterns[use].count; i++) {
            const char *keys = gw_use_is_indexed(use) ? entry->keys.items[indexed++] : "";
            if (use == GW_USE_NUMBERS || !gw_entry_is_table(entry))
                add_clause(rule, use, entry->patterns[use].items[i], keys);
        }
    }
    if (entry->number && entry->kind && !gw_rule_for_code(entry->api, entry->number))
        gw_map_set(&set.codes, code_key(entry->api, entry->number), rule);
}

static void each_key(void (*file)(struct gw_key key, uint32_t tag))
{
    static const char *const *const signs[] = {[GW_SIGN_STACK] = gw_stack_signs,
                                               [GW_SIGN_TRACE] = gw_api_trace_signs,
                                               [GW_SIGN_IR] = gw_host_ir_signs};
    for (uint32_t i = 0; i < set.clause_count; i++) {
        const char *keys = set.clauses[i].keys;
        for (struct gw_key key; gw_key_next(&keys, &key);)
            file(key, i);
    }
    for (uint32_t sign = 0; sign < GW_SIGN_COUNT; sign++)
        for (const char *const *literal = signs[sign]; *literal; literal++)
            file(gw_key_of(*literal), (uint32_t)set.clause_count + sign);
}

static void file_as_it_is(struct gw_key key, uint32_t tag)
{
    gw_prefilter_add(set.filter, key, tag);
}

static void file_improved(struct gw_key key, uint32_t tag)
{
    gw_prefilter_add(set.filter, gw_key_improved(key), tag);
}

static void file_shape(struct gw_key key, uint32_t tag)
{
    char *text = memcpy(gw_zeroed(key.size + 1U), key.text, key.size); /* for good */
    if (gw_to_shape(text, key.size) && tag >= set.clause_count)
        tag = (uint32_t)set.clause_count + GW_SIGN_COUNT;
    gw_prefilter_add(shape_filter, (struct gw_key){text, key.size, key.offset}, tag);
}

void gw_ruleset_file_again(void)
{
    gw_prefilter_clear(set.filter);
    each_key(file_improved);
}

struct gw_prefilter *gw_ruleset_shape_filter(void)
{
    if (!shape_filter) {
        shape_filter = gw_prefilter_new(gw_ruleset()->clause_count + GW_SIGN_COUNT + 1);
        each_key(file_shape);
    }
    return shape_filter;
}

struct gw_ruleset *gw_ruleset(void)
{
    if (set.filter)
        return &set;
    const struct gw_list *entries = gw_catalog();
    size_t clauses = 0;
    for (size_t i = 0; i < entries->count; i++) {
        const struct gw_entry *entry = entries->items[i];
        for (size_t use = 0; use < GW_USE_COUNT; use++)
            clauses += entry->patterns[use].count;
    }
    set.filter = gw_prefilter_new(clauses + GW_SIGN_COUNT);
    set.rules = gw_zeroed(entries->count * sizeof *set.rules);
    set.clauses = gw_zeroed(clauses * sizeof *set.clauses);
    for (size_t i = 0; i < entries->count; i++)
        add_rule(entries->items[i]);
    each_key(file_as_it_is);
    return &set;
}

struct gw_rule *gw_rule_named(const char *id)
{
    struct gw_rule *rule = gw_ruleset()->rules;
    while (!gw_equal(rule->entry->id, id))
        rule++;
    return rule;
}

struct gw_rule *gw_rule_for_code(const char *api, const char *number)
{
    return number ? gw_map_get(&set.codes, code_key(api, number)) : NULL;
}

bool gw_rules_add_folder(const char *folder, struct gw_error *error)
{
    struct gw_list paths = {0};
    size_t files = 0;
    bool ok = gw_folder_files(folder, &paths, error);
    for (size_t i = 0; ok && i < paths.count; i++) {
        if (gw_ends_with(paths.items[i], ".yaml") || gw_ends_with(paths.items[i], ".yml")) {
            ok = gw_catalog_add(paths.items[i], error);
            files++;
        }
    }
    gw_list_clear(&paths, free);
    return ok && (files || gw_fail(error, "%s: it holds no .yaml file", folder));
}
