/* Neither the search for literals nor that for shapes hides a line from a pattern that matches it. */
#include "unit.h"

#include "catalog/any_digits.h"
#include "catalog/literals.h"
#include "logs/clean.h"
#include "rules/scan.h"

static bool is_listed(struct gw_prefilter *filter, const char *line, const struct gw_clause *clause)
{
    size_t count = 0;
    const uint32_t *tags = gw_prefilter_search(filter, line, strlen(line), &count);
    while (count && &gw_ruleset()->clauses[tags[count - 1]] != clause)
        count--;
    return count > 0;
}

static size_t check_line(const struct gw_ruleset *set, const struct gw_rule *rule, const char *start,
                         size_t size)
{
    static struct gw_window_line line, shape;
    size_t matches = 0;
    *(char *)mempcpy(line.text, start, size) = *(char *)mempcpy(shape.text, start, size) = '\0';
    line.size = shape.size = size;
    gw_to_shape(shape.text, size);
    for (struct gw_clause *clause = rule->clauses; clause < rule->clauses + rule->clause_count; clause++) {
        if (!gw_use_is_indexed(clause->use) || !gw_regex_find(&clause->regex, line.text, size))
            continue;
        REQUIRE(is_listed(set->filter, line.text, clause), "no literal of %s is in: %s", clause->regex.source,
                line.text);
        REQUIRE(is_listed(gw_ruleset_shape_filter(), shape.text, clause) &&
                    gw_window_fits_shape(clause, &shape),
                "%s does not fit the shape of: %s", clause->regex.source, line.text);
        assert_int_equal(gw_line_prefix(shape.text, size).size, gw_line_prefix(line.text, size).size);
        matches++;
    }
    return matches;
}

/* Guesses have the patterns with the most ways through them, so they get the examples of every entry. */
TEST(every_example_that_a_pattern_matches_holds_one_of_its_literals)
{
    const struct gw_ruleset *set = gw_ruleset();
    const struct gw_rule *end = set->rules + set->rule_count;
    size_t matches = 0;
    for (const struct gw_rule *rule = set->rules; rule < end; rule++) {
        for (const struct gw_rule *from = set->rules; from < end; from++) {
            if (from != rule && rule->weight > GW_VAGUE_WEIGHT)
                continue;
            for (size_t i = 0; i < from->entry->examples.count; i++) {
                const char *text = from->entry->examples.items[i];
                matches += check_line(set, rule, text, strcspn(text, "\n"));
            }
        }
    }
    assert_true(matches > set->rule_count);
}

#define ATOMS 12

/* NOLINTNEXTLINE(misc-no-recursion): depth */
static void add_pattern(struct gw_buffer *out, const char *const atoms[ATOMS], uint64_t *seed, int depth)
{
    static const char *const groups[] = {"(?:", "(?i:", "(", "(?>", "(?=", "(?!"};
    static const char *const repeats[] = {"", "", "", "", "", "?", "??", "+", "*", "{2}", "{0,2}", "++"};
    for (uint64_t items = 1 + random_word(seed) % 4; items; items--) {
        if (depth && random_word(seed) % 3 == 0) {
            gw_buffer_format(out, "%s", groups[random_word(seed) % GW_COUNT(groups)]);
            add_pattern(out, atoms, seed, depth - 1);
            gw_buffer_format(out, ")");
        } else {
            gw_buffer_format(out, "%s", atoms[random_word(seed) % ATOMS]);
        }
        gw_buffer_format(out, "%s", repeats[random_word(seed) % GW_COUNT(repeats)]);
        if (random_word(seed) % 8 == 0)
            gw_buffer_format(out, "%s", items > 1 ? "|" : "\\b");
    }
}

static bool holds_any(const char *line, const struct gw_list *literals)
{
    for (size_t i = 0; i < literals->count; i++)
        if (strcasestr(line, literals->items[i]))
            return true;
    return false;
}

TEST(so_does_every_random_line_that_a_random_pattern_matches)
{
    static const char *const atoms[ATOMS] = {"a",    "b",    "ab",   "bab", "aab", "-",
                                             "[ab]", "[a-]", "[^a]", ".",   "\\-", "\\w"};
    uint64_t seed = 1;
    size_t matches = 0;
    for (int round = 0; round < 20000; round++) {
        struct gw_buffer pattern = {0};
        struct gw_list literals = {0};
        add_pattern(&pattern, atoms, &seed, 2);
        struct gw_regex regex = {.source = pattern.bytes};
        for (int lines = gw_pattern_literals(pattern.bytes, NULL, &literals) ? 30 : 0; lines; lines--) {
            char line[12] = "";
            for (size_t i = random_word(&seed) % sizeof line; i-- > 0;)
                line[i] = "aabbA-"[random_word(&seed) % 6];
            bool found = gw_regex_find(&regex, line, strlen(line));
            REQUIRE(!found || holds_any(line, &literals), "no literal of %s is in %s", pattern.bytes, line);
            matches += found;
        }
        gw_list_clear(&literals, free);
        gw_buffer_free(&pattern);
    }
    assert_true(matches > 5000);
}

TEST(a_random_pattern_for_shapes_errs_only_to_its_own_side)
{
    static const char *const atoms[ATOMS] = {"a",     "0",     "1",    "12",   "a1",    "\\d",
                                             "[0-9]", "[1-9]", "[^0]", "[a2]", "\\x31", "(?<!1)"};
    uint64_t seed = 1;
    size_t matches = 0, ruled_out = 0;
    for (int round = 0; round < 20000; round++) {
        struct gw_buffer pattern = {0};
        add_pattern(&pattern, atoms, &seed, 2);
        char *loose = gw_pattern_for_shapes(pattern.bytes, GW_SOME_DIGITS);
        char *strict = gw_pattern_for_shapes(pattern.bytes, GW_ALL_DIGITS);
        struct gw_regex regex = {.source = pattern.bytes}, for_shapes = {.source = loose},
                        for_all = {.source = strict};
        for (int lines = loose ? 30 : 0; lines; lines--) {
            char line[8] = "", shape[sizeof line];
            for (size_t i = random_word(&seed) % sizeof line; i-- > 0;)
                line[i] = "aa0112"[random_word(&seed) % 6];
            gw_to_shape(memcpy(shape, line, sizeof line), sizeof line);
            bool found = gw_regex_find(&regex, line, strlen(line));
            bool fits = gw_regex_find(&for_shapes, shape, strlen(shape));
            REQUIRE(!found || fits, "%s matches %s, but %s not its shape", pattern.bytes, line, loose);
            bool is_sure = gw_regex_find(&for_all, shape, strlen(shape));
            REQUIRE(found || !is_sure, "%s does not match %s, but %s its shape", pattern.bytes, line, strict);
            matches += is_sure;
            ruled_out += !fits;
        }
        free(loose);
        free(strict);
        gw_buffer_free(&pattern);
    }
    assert_true(matches > 5000 && ruled_out > 5000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_example_that_a_pattern_matches_holds_one_of_its_literals),
        cmocka_unit_test(so_does_every_random_line_that_a_random_pattern_matches),
        cmocka_unit_test(a_random_pattern_for_shapes_errs_only_to_its_own_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
