/* Small things that every folder needs. */
#ifndef GW_BASE_BASE_H
#define GW_BASE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>
#include <time.h>

#define GW_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define GW_MIN(a, b) ((a) < (b) ? (a) : (b))
#define GW_MAX(a, b) ((a) > (b) ? (a) : (b))
#define GW_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* For the few functions that every launch runs through. Between two launches a framework evicts the
 * probe from the caches and the branch predictor, so straight, adjacent code is what makes it fast. */
#define GW_HOT __attribute__((hot, flatten))
#define GW_COLD __attribute__((cold, noinline))
#define GW_RARELY(condition) __builtin_expect(!!(condition), 0)

#define GW_KIB ((size_t)1 << 10)
#define GW_MIB ((size_t)1 << 20)
#define GW_PAGE ((size_t)4096)
#define GW_NS_PER_MS 1000000ULL
#define GW_NS_PER_S 1000000000ULL

static inline size_t gw_round8(size_t size)
{
    return (size + 7) & ~(size_t)7;
}

static inline bool gw_ranges_overlap(uint64_t a, uint64_t a_size, uint64_t b, uint64_t b_size)
{
    return a - b < b_size || b - a < a_size;
}

static inline bool gw_equal(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

static inline bool gw_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static inline bool gw_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text), tail = strlen(suffix);
    return length >= tail && strcmp(text + length - tail, suffix) == 0;
}

/* The two functions below take a list that ends with NULL. */
static inline bool gw_starts_with_any(const char *text, const char *const *prefixes)
{
    for (; *prefixes; prefixes++)
        if (gw_starts_with(text, *prefixes))
            return true;
    return false;
}

static inline bool gw_contains_any(const char *text, const char *const *parts)
{
    for (; *parts; parts++)
        if (strstr(text, *parts))
            return true;
    return false;
}

static inline const char *gw_basename(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static inline uint64_t gw_mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9E3779B97F4A7C15ULL;
    return hash ^ (hash >> 32);
}

static inline uint64_t gw_hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const unsigned char *at = bytes;
    uint64_t word = size;
    for (hash = gw_mix(hash, word); size >= 8; at += 8, size -= 8) {
        memcpy(&word, at, 8);
        hash = gw_mix(hash, word);
    }
    for (word = 0; size > 0; size--)
        word = word << 8 | at[size - 1];
    return gw_mix(hash, word);
}

static inline uint64_t gw_hash_text(uint64_t hash, const char *text)
{
    return text ? gw_hash_bytes(hash, text, strlen(text)) : hash;
}

static inline uint64_t gw_now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * GW_NS_PER_S + (uint64_t)now.tv_nsec;
}

#endif
