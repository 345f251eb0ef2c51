#include "rules/shapes.h"

#include "catalog/any_digits.h"

#include <emmintrin.h>

#define SHORT_LOG 2048 /* lines */
#define SHAPE_BITS 14
#define TAG_LIMIT 13
#define WORTH_STUDY 8 /* sightings, as a study costs several searches */
#define CREDIT_LIMIT 64

/* Where lines are not alike, hashing them is wasted. A line of no known shape counts 1, and a known one takes
 * KNOWN_WORTH off. At PATIENCE, seven times as many lines go straight to the search. */
#define KNOWN_WORTH 8U
#define PATIENCE 8192U

struct shape {
    uint64_t hash;
    uint8_t credit; /* its sightings, less those of other shapes that wanted its place */
    bool is_studied, is_known;
    uint8_t count;
    uint32_t tags[TAG_LIMIT];
};

struct gw_shapes {
    struct shape all[1 << SHAPE_BITS];
    struct gw_window_line studied;
    uint32_t unknown;
};

/* Takes 16 bytes in one multiplication. With gw_mix twice, a long log is read about 5% slower. */
static uint64_t fold(uint64_t a, uint64_t b)
{
    unsigned __int128 product = (unsigned __int128)a * b;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

static uint64_t add_block(uint64_t hash, __m128i bytes)
{
    __m128i value = _mm_sub_epi8(bytes, _mm_set1_epi8('0'));
    __m128i is_digit = _mm_cmpeq_epi8(_mm_min_epu8(value, _mm_set1_epi8(9)), value);
    __m128i shape = _mm_andnot_si128(is_digit, value);
    /* The constant has control bytes, so no text cancels it. */
    return fold((uint64_t)_mm_cvtsi128_si64(shape) ^ 0xD1E5A7D3B9DB9FD7U,
                (uint64_t)_mm_cvtsi128_si64(_mm_unpackhi_epi64(shape, shape)) ^ hash);
}

static uint64_t hash_of_shape(const struct gw_window_line *line)
{
    uint64_t hash = gw_mix(line->size, line->remark ? (uint64_t)*line->remark : 1);
    size_t at = 0;
    for (; at + 16 <= line->size; at += 16)
        hash = add_block(hash, _mm_loadu_si128((const void *)(line->text + at)));
    __m128i is_inside = _mm_cmplt_epi8(_mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15),
                                       _mm_set1_epi8((char)(line->size - at)));
    return gw_mix(
        0, add_block(hash, _mm_and_si128(is_inside, _mm_loadu_si128((const void *)(line->text + at)))));
}

static bool may_count(struct gw_clause *clause, struct gw_window_line *shape)
{
    if (!gw_window_fits_shape(clause, shape))
        return false;
    const struct gw_rule *rule = clause->rule;
    bool can_be_vetoed = clause->use == GW_USE_MATCH && rule->role != GW_RULE_BOILERPLATE;
    for (size_t i = 0; can_be_vetoed && i < rule->clause_count; i++)
        if (rule->clauses[i].use == GW_USE_UNLESS_LINE && gw_window_fits_shape(&rule->clauses[i], shape))
            return false;
    return true;
}

/* What boilerplate leaves of a line is another text, and a sign with a digit needs the line itself. */
static bool list_tags(const struct gw_scan *scan, struct gw_window_line *line, struct shape *shape)
{
    size_t count = 0, clauses = scan->set->clause_count;
    const uint32_t *tags = gw_prefilter_search(gw_ruleset_shape_filter(), line->text, line->size, &count);
    for (size_t i = 0; i < count; i++) {
        struct gw_clause *clause = tags[i] < clauses ? &scan->set->clauses[tags[i]] : NULL;
        if (clause && (scan->facts[tags[i]] || !may_count(clause, line)))
            continue;
        if (shape->count == TAG_LIMIT || tags[i] == clauses + GW_SIGN_COUNT ||
            (clause && clause->rule->role == GW_RULE_BOILERPLATE))
            return false;
        shape->tags[shape->count++] = tags[i];
    }
    return true;
}

static void study(struct gw_scan *scan, const struct gw_window_line *line, struct shape *shape)
{
    struct gw_window_line *copy = &scan->shapes->studied;
    copy->size = line->size;
    copy->message = SIZE_MAX;
    copy->remark = line->remark;
    gw_to_shape(memcpy(copy->text, line->text, line->size + 1), line->size);
    shape->is_studied = true;
    shape->is_known = list_tags(scan, copy, shape);
}

static const struct shape *shape_of(struct gw_scan *scan, const struct gw_window_line *line)
{
    uint64_t hash = hash_of_shape(line);
    struct shape *shape = &scan->shapes->all[hash >> (64 - SHAPE_BITS)];
    if (shape->hash != hash && shape->credit > 1) {
        shape->credit--;
        return NULL;
    }
    if (shape->hash != hash)
        *shape = (struct shape){.hash = hash};
    shape->credit = (uint8_t)GW_MIN(shape->credit + 1, CREDIT_LIMIT);
    if (shape->credit == WORTH_STUDY && !shape->is_studied)
        study(scan, line, shape);
    return shape->is_known ? shape : NULL;
}

const uint32_t *gw_shape_tags(struct gw_scan *scan, const struct gw_window_line *line, size_t *count)
{
    if (scan->lines + line->place.order - scan->first_order < SHORT_LOG)
        return NULL;
    if (!scan->shapes)
        scan->shapes = gw_zeroed(sizeof *scan->shapes);
    uint32_t *unknown = &scan->shapes->unknown;
    const struct shape *shape = *unknown < PATIENCE ? shape_of(scan, line) : NULL;
    *unknown = (*unknown + 1) % (8 * PATIENCE);
    if (!shape)
        return NULL;
    *unknown -= GW_MIN(*unknown, KNOWN_WORTH);
    *count = shape->count;
    return shape->tags;
}
