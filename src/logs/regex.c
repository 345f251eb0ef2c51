#include "logs/regex.h"

#include "base/map.h"
#include "base/text.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#define GROUP_LIMIT 64
#define USES_BEFORE_JIT 32
#define BYTES_A_USE 256 /* a longer text counts as several */
#define STEP_LIMIT 200000

static struct {
    pcre2_match_data *data;
    pcre2_match_context *limits;
    const pcre2_code *code;
    const char *text;
    int groups;
} last;

struct compiled {
    pcre2_code *code;
    char source[];
};

/* Many rules have the same long guards. */
static pcre2_code *compile_once(const char *source)
{
    static struct gw_map all;
    uint64_t key = gw_hash_text(1, source);
    struct compiled *known;
    while ((known = gw_map_get(&all, key)) && !gw_equal(known->source, source))
        key++;
    if (!known) {
        known = gw_zeroed(sizeof *known + strlen(source) + 1);
        memcpy(known->source, source, strlen(source));
        known->code = gw_must(pcre2_compile((PCRE2_SPTR)source, PCRE2_ZERO_TERMINATED, PCRE2_DUPNAMES,
                                            &(int){0}, &(PCRE2_SIZE){0}, NULL));
        gw_map_set(&all, key, known);
    }
    return known->code;
}

bool gw_regex_find(struct gw_regex *regex, const char *text, size_t size)
{
    if (!last.data) {
        last.data = gw_must(pcre2_match_data_create(GROUP_LIMIT, NULL));
        last.limits = gw_must(pcre2_match_context_create(NULL));
        pcre2_set_match_limit(last.limits, STEP_LIMIT);
        pcre2_set_heap_limit(last.limits, 4096);
    }
    if (!regex->code)
        regex->code = compile_once(regex->source);
    if (regex->uses < USES_BEFORE_JIT && (regex->uses += 1 + size / BYTES_A_USE) >= USES_BEFORE_JIT)
        pcre2_jit_compile(regex->code, PCRE2_JIT_COMPLETE);
    last.code = regex->code;
    last.text = text;
    int found = pcre2_match(regex->code, (PCRE2_SPTR)text, size, 0, 0, last.data, last.limits);
    regex->gave_up |= found < PCRE2_ERROR_NOMATCH;
    last.groups = found == 0 ? GROUP_LIMIT : found;
    return found >= 0;
}

size_t gw_match_start(void)
{
    return pcre2_get_ovector_pointer(last.data)[0];
}

size_t gw_match_end(void)
{
    return pcre2_get_ovector_pointer(last.data)[1];
}

/* Walks the named groups that have text, from *cursor = 0. Returns the name, or NULL at the end. */
static const char *next_group(uint32_t *cursor, const char **text, size_t *size)
{
    uint32_t count = 0, stride = 0;
    const unsigned char *table = NULL;
    const PCRE2_SIZE *spans = pcre2_get_ovector_pointer(last.data);
    pcre2_pattern_info(last.code, PCRE2_INFO_NAMECOUNT, &count);
    pcre2_pattern_info(last.code, PCRE2_INFO_NAMEENTRYSIZE, &stride);
    pcre2_pattern_info(last.code, PCRE2_INFO_NAMETABLE, &table);
    while (*cursor < count) {
        const unsigned char *row = table + (size_t)(*cursor)++ * stride;
        size_t group = (size_t)row[0] << 8 | row[1];
        if (group < (size_t)last.groups && spans[2 * group + 1] > spans[2 * group]) {
            *text = last.text + spans[2 * group];
            *size = spans[2 * group + 1] - spans[2 * group];
            return (const char *)row + 2;
        }
    }
    return NULL;
}

static const char *find_group(const char *group, size_t *size)
{
    const char *text = NULL, *name;
    for (uint32_t cursor = 0; (name = next_group(&cursor, &text, size));)
        if (gw_equal(name, group))
            return text;
    return NULL;
}

char *gw_match_copy(const char *group)
{
    size_t size = 0;
    const char *text = find_group(group, &size);
    return text ? gw_must(strndup(text, size)) : NULL;
}

bool gw_match_has(const char *group)
{
    return find_group(group, &(size_t){0}) != NULL;
}

long gw_match_number(const char *group, long otherwise)
{
    size_t size = 0;
    const char *text = find_group(group, &size);
    return text && size < 10 ? strtol(gw_words("%.*s", (int)size, text).text, NULL, 10) : otherwise;
}

void gw_match_values(struct gw_list *values)
{
    const char *text = NULL, *name;
    size_t size = 0;
    for (uint32_t cursor = 0; (name = next_group(&cursor, &text, &size));) {
        gw_list_add(values, gw_copy_text(name));
        gw_list_add(values, gw_must(strndup(text, size)));
    }
}
