#include "unit.h"

#include "catalog/catalog.h"

#define ENTRY(id, kind) "- id: " id "\n  kind: " kind "\n  summary: s\n  cause: c\n  fixes: [f, g]\n"

static bool parse(struct gw_list *entries, const char *yaml, struct gw_error *error)
{
    struct gw_knowledge_file file = {"test.yaml", (const unsigned char *)yaml, strlen(yaml)};
    return gw_catalog_parse(entries, &file, error);
}

static void expect_refused(const char *yaml, const char *start)
{
    struct gw_list entries = {0};
    struct gw_error error;
    assert_false(parse(&entries, yaml, &error));
    REQUIRE(gw_starts_with(error.text, start), "got '%s', expected '%s'", error.text, start);
    gw_list_clear(&entries, gw_entry_free);
}

static const char *any_value(const char *name, const void *data __attribute__((unused)))
{
    return *name && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")] ? "x" : NULL;
}

static void expect_sound_templates(const struct gw_list *templates)
{
    for (size_t i = 0; i < templates->count; i++) {
        char *text = gw_fill_template(templates->items[i], any_value, NULL);
        REQUIRE(text && *text && !strpbrk(text, "{}\n"), "bad template: %s", (char *)templates->items[i]);
        free(text);
    }
}

TEST(every_built_in_entry_loads)
{
    struct gw_list entries = {0};
    struct gw_error error;
    for (const struct gw_knowledge_file *file = gw_knowledge; file->name; file++)
        REQUIRE(gw_catalog_parse(&entries, file, &error), "%s", error.text);
    assert_true(entries.count > 0);
    assert_int_equal(gw_catalog()->count, entries.count);
    for (size_t i = 0; i < entries.count; i++) {
        const struct gw_entry *entry = entries.items[i];
        assert_ptr_equal(gw_catalog_find(entry->id), gw_catalog()->items[i]);
        expect_sound_templates(&entry->summaries);
        expect_sound_templates(&entry->fixes);
    }
    assert_null(gw_catalog_find("no-such-id"));
    gw_list_clear(&entries, gw_entry_free);
}

TEST(a_field_holds_one_text_or_a_list)
{
    struct gw_list entries = {0};
    struct gw_error error;
    REQUIRE(parse(&entries, ENTRY("a", "fork"), &error) && entries.count == 1, "the entry was not read");
    const struct gw_entry *entry = entries.items[0];
    assert_int_equal(entry->summaries.count, 1);
    assert_int_equal(entry->fixes.count, 2);
    assert_string_equal(entry->fixes.items[1], "g");
    gw_list_clear(&entries, gw_entry_free);
}

TEST(a_bad_entry_is_refused_with_its_line)
{
    expect_refused(ENTRY("a", "fork") ENTRY("a", "fork"), "test.yaml:6: a second entry with the id a");
    expect_refused(ENTRY("a", "fork") ENTRY("b", "spoon"), "test.yaml:6: unknown kind spoon");
    expect_refused(ENTRY("a", "fork") "  fix: h\n", "test.yaml:6: unknown field fix");
    expect_refused(ENTRY("a", "fork") "  cause: d\n", "test.yaml:6: expected one text for cause");
    expect_refused(ENTRY("a", "fork") "  sources:\n    - {call} failed\n", "test.yaml:7: ");
    expect_refused(ENTRY("a", "fork") "  sources:\n    - see: this\n", "test.yaml:7: expected text");
    expect_refused(ENTRY("a", "fork") "- id: b\n", "test.yaml:6: an entry needs");
    expect_refused(ENTRY("a", "fork") "- text\n", "test.yaml:6: expected an entry");
    expect_refused("id: a\n", "test.yaml: expected a list");
    expect_refused("", "test.yaml: expected a list");
}

static const char *kernel_only(const char *name, const void *data)
{
    return gw_equal(name, "kernel") ? data : NULL;
}

TEST(a_template_needs_all_its_values)
{
    expect_text(gw_fill_template("`{kernel}` and {kernel}", kernel_only, "k"), "`k` and k");
    expect_text(gw_fill_template("{?kernel}wait", kernel_only, "k"), "wait");
    expect_text(gw_fill_template("100% {open", kernel_only, "k"), "100% {open");
    assert_null(gw_fill_template("{kernel} {size}", kernel_only, "k"));
    assert_null(gw_fill_template("{?cuda}wait", kernel_only, "k"));
}

TEST(a_value_is_not_itself_a_template)
{
    expect_text(gw_fill_template("{kernel}", kernel_only, "{lambda()#1}%s"), "{lambda()#1}%s");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_entry_loads),
        cmocka_unit_test(a_field_holds_one_text_or_a_list),
        cmocka_unit_test(a_bad_entry_is_refused_with_its_line),
        cmocka_unit_test(a_template_needs_all_its_values),
        cmocka_unit_test(a_value_is_not_itself_a_template),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
