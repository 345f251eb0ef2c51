#include "unit.h"

TEST(printable_keeps_ordinary_text)
{
    static const char *const texts[] = {"",       "scale<float, 4>",  "größe",
                                        "核函数", "\xf0\x9f\x98\x80", "100%s"};
    for (size_t i = 0; i < GW_COUNT(texts); i++)
        expect_text(gw_printable(texts[i]), texts[i]);
}

TEST(printable_escapes_what_steers_a_terminal)
{
    expect_text(gw_printable("\033[2J\r\n\a\x7f"), "\\x1b[2J\\x0d\\x0a\\x07\\x7f");
    expect_text(gw_printable("a\tb"), "a b");
    expect_text(gw_printable("\xc2\x9b"), "\\xc2\\x9b"); /* CSI as one character */
    const char right_to_left[] = {'\xe2', '\x80', '\xae', '\0'};
    expect_text(gw_printable(right_to_left), "\\xe2\\x80\\xae");
}

TEST(printable_escapes_what_is_not_utf8)
{
    expect_text(gw_printable("\x80!"), "\\x80!");
    expect_text(gw_printable("\xe6\xa0"), "\\xe6\\xa0");                   /* cut short */
    expect_text(gw_printable("\xc0\xaf"), "\\xc0\\xaf");                   /* overlong */
    expect_text(gw_printable("\xed\xa0\x80"), "\\xed\\xa0\\x80");          /* a surrogate */
    expect_text(gw_printable("\xf4\x90\x80\x80"), "\\xf4\\x90\\x80\\x80"); /* beyond Unicode */
}

/* A report is made printable again each time that it is read from a record. */
TEST(printable_text_stays_as_it_is)
{
    uint64_t seed = 1;
    for (int round = 0; round < 20000; round++) {
        char bytes[12] = "";
        for (size_t i = 0; i + 1 < sizeof bytes; i++)
            bytes[i] = (char)random_word(&seed);
        char *once = gw_printable(bytes);
        for (const char *at = once; *at; at++)
            assert_true((unsigned char)*at >= ' ');
        expect_text(gw_printable(once), once);
        free(once);
    }
}

TEST(counts_are_grouped)
{
    assert_string_equal(gw_count_words(0).text, "0");
    assert_string_equal(gw_count_words(999).text, "999");
    assert_string_equal(gw_count_words(1207).text, "1,207");
    assert_string_equal(gw_count_words(UINT64_MAX).text, "18,446,744,073,709,551,615");
    assert_string_equal(gw_plural_words(1, "error", "errors").text, "1 error");
    assert_string_equal(gw_plural_words(0, "error", "errors").text, "0 errors");
}

TEST(sizes_are_exact_while_small)
{
    assert_string_equal(gw_size_words(0).text, "0 bytes");
    assert_string_equal(gw_size_words(1).text, "1 byte");
    assert_string_equal(gw_size_words(4000).text, "4,000 bytes");
    assert_string_equal(gw_size_words(4096).text, "4 KiB");
    assert_string_equal(gw_size_words(GW_MIB - 1).text, "1,048,575 bytes");
    assert_string_equal(gw_size_words(128 * GW_MIB).text, "128 MiB");
    assert_string_equal(gw_size_words(1536 * GW_MIB).text, "1.5 GiB");
    assert_string_equal(gw_size_words(UINT64_MAX).text, "16.0 EiB");
}

TEST(words_are_cut_and_buffers_grow)
{
    struct gw_words words = gw_words("%2000d", 1);
    assert_int_equal(strlen(words.text), sizeof words.text - 1);

    struct gw_buffer buffer = {0};
    expect_text(gw_buffer_take(&buffer), "");
    for (size_t i = 1; i <= 1000; i++) {
        gw_buffer_format(&buffer, "%03zu", i % 1000);
        assert_int_equal(buffer.size, 3 * i);
        assert_int_equal(strlen(buffer.bytes), 3 * i);
    }
    assert_true(gw_starts_with(buffer.bytes, "001002") && gw_ends_with(buffer.bytes, "999000"));
    gw_buffer_free(&buffer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(printable_keeps_ordinary_text),
        cmocka_unit_test(printable_escapes_what_steers_a_terminal),
        cmocka_unit_test(printable_escapes_what_is_not_utf8),
        cmocka_unit_test(printable_text_stays_as_it_is),
        cmocka_unit_test(counts_are_grouped),
        cmocka_unit_test(sizes_are_exact_while_small),
        cmocka_unit_test(words_are_cut_and_buffers_grow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
