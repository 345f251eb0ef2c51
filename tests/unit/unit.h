/* What the unit tests share. */
#ifndef GW_TESTS_UNIT_H
#define GW_TESTS_UNIT_H

#include "base/memory.h"
#include "base/text.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* An assertion with a message, which the static analyser also knows not to return from. */
#define REQUIRE(condition, ...)                         \
    do {                                                \
        if (!(condition)) {                             \
            fail_msg("%s", gw_words(__VA_ARGS__).text); \
            abort();                                    \
        }                                               \
    } while (0)

/* SplitMix64, so that a seed means the same everywhere. */
static inline uint64_t random_word(uint64_t *seed)
{
    uint64_t word = *seed += 0x9E3779B97F4A7C15ULL;
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9ULL;
    word = (word ^ word >> 27) * 0x94D049BB133111EBULL;
    return word ^ word >> 31;
}

static inline unsigned random_below(uint64_t *seed, size_t limit)
{
    return limit ? (unsigned)(random_word(seed) % limit) : 0;
}

/* Compares a text that the caller owns, and frees it. */
static inline void expect_text(char *text, const char *expected)
{
    REQUIRE(gw_equal(text, expected), "got '%s', expected '%s'", text ? text : "(null)", expected);
    free(text);
}

#endif
