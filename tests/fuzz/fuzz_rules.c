/* Files of rules, and the patterns and templates in them. */
#include "fuzz.h"

#include "catalog/any_digits.h"
#include "catalog/literals.h"
#include "catalog/parse.h"
#include "experiment/change.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

static const char *echo(const char *name, const void *data __attribute__((unused)))
{
    return name;
}

static void require_valid(char *pattern)
{
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, PCRE2_DUPNAMES, &(int){0},
                                     &(PCRE2_SIZE){0}, NULL);
    fuzz_require(code, "a pattern that was accepted compiles when it is used");
    pcre2_code_free(code);
    free(pattern);
}

static void use_pattern(const char *pattern)
{
    struct gw_list literals = {0};
    gw_pattern_literals(pattern, NULL, &literals);
    gw_list_clear(&literals, free);
    require_valid(gw_pattern_guarded(pattern));
    for (enum gw_digits digits = GW_SOME_DIGITS; digits <= GW_ALL_DIGITS; digits++) {
        char *for_shapes = gw_pattern_for_shapes(pattern, digits);
        if (for_shapes)
            require_valid(for_shapes);
    }
}

static void use_change(const char *text, const struct gw_entry *entry)
{
    struct gw_change *change = NULL;
    if (gw_change_parse(text, entry, &change, &(struct gw_error){""}) && change) {
        free(gw_changes_words(&(struct gw_list){(void *[]){change}, 1, 1}));
        gw_change_free(change);
    }
}

static void use_entry(const struct gw_entry *entry)
{
    for (size_t i = 0; i < entry->changes.count; i++)
        use_change(entry->changes.items[i], entry);
    for (size_t use = 0; use < GW_USE_COUNT; use++)
        for (size_t i = 0; i < entry->patterns[use].count; i++)
            use_pattern(entry->patterns[use].items[i]);
    for (size_t i = 0; i < entry->summaries.count; i++)
        free(gw_fill_template(entry->summaries.items[i], echo, NULL));
    for (size_t i = 0; i < entry->fixes.count; i++)
        free(gw_fill_template(entry->fixes.items[i], echo, NULL));
}

void fuzz(struct gw_reader input)
{
    struct gw_list entries = {0};
    struct gw_terms terms = {0};
    struct gw_error error = {""};
    bool ok = gw_catalog_parse(&entries, &terms, "rules.yaml", input.at, input.left, &error);
    fuzz_require(ok || gw_starts_with(error.text, "rules.yaml"), "a refusal names the file");
    for (size_t i = 0; ok && i < entries.count; i++)
        use_entry(entries.items[i]);
    gw_list_clear(&entries, gw_entry_free);
    gw_terms_free(&terms);
}
