#include "logs/lines.h"

#include "base/memory.h"
#include "logs/clean.h"
#include "logs/console.h"
#include "logs/json_text.h"

#include <emmintrin.h>

#define OVERLAP ((size_t)512)
#define LEVEL_REACH ((size_t)100)

/* Gathers a line that comes in pieces or needs cleaning. */
struct gatherer {
    char text[GW_LINE_LIMIT + 1];
    size_t size;
    bool dirty;
};

struct reading {
    gw_line_fn *take;
    void *data;
    uint64_t number;
    bool started, in_line, is_notebook, in_json, any;
    struct gw_json_text json;
    struct gatherer line;
    size_t width; /* of the console that the text was copied from, or 0 */
    struct gw_console_row row;
    uint64_t rows_joined; /* to the line that is being read, which keeps the number of its first */
    bool row_ended_in_cr;
};

/* The first byte that ends a line or may need cleaning, or the end. */
static const char *find_special(const char *at, const char *end)
{
    for (; end - at >= 16; at += 16) {
        __m128i bytes = _mm_loadu_si128((const void *)at);
        __m128i marks = _mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('&')),
                                     _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\\')));
        int found = _mm_movemask_epi8(_mm_or_si128(marks, _mm_cmplt_epi8(bytes, _mm_set1_epi8(' '))));
        if (found)
            return at + __builtin_ctz((unsigned)found);
    }
    while (at < end && (signed char)*at >= ' ' && *at != '&' && *at != '\\')
        at++;
    return at;
}

static const char *find_line_end(const char *at, const char *end)
{
    for (; end - at >= 16; at += 16) {
        __m128i bytes = _mm_loadu_si128((const void *)at);
        int found = _mm_movemask_epi8(_mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8('\n')),
                                                   _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\r'))));
        if (found)
            return at + __builtin_ctz((unsigned)found);
    }
    while (at < end && *at != '\n' && *at != '\r')
        at++;
    return at;
}

static struct gw_line line_of(const struct reading *in, const char *text, size_t size)
{
    return (struct gw_line){text, size, in->number, in->in_json ? in->json.rank : -1,
                            in->in_json ? in->json.remark : NULL};
}

static void pass_on(struct reading *in, struct gw_line line)
{
    while (line.size && line.text[line.size - 1] == ' ')
        line.size--;
    line.text = gw_line_unmarked(line.text, &line.size);
    if (!line.size || (line.size == 1 && *line.text == '>'))
        return;
    in->any = true;
    in->take(&line, in->data);
}

/* The lines that a line quotes have its rank and its level. */
static void pass_on_unquoted(struct reading *in, struct gw_line line)
{
    char lines[GW_LINE_LIMIT];
    size_t size = gw_line_unquote(line.text, line.size, lines);
    if (!size) {
        pass_on(in, line);
        return;
    }
    const char *end = lines + size;
    if (line.rank < 0)
        line.rank = gw_line_prefix(line.text, line.size).rank;
    if (!line.remark)
        line.remark = gw_line_remark(lines, GW_MIN((size_t)(find_line_end(lines, end) - lines), LEVEL_REACH));
    for (line.text = lines; line.text < end; line.text += line.size + (line.text + line.size < end)) {
        line.size = (size_t)(find_line_end(line.text, end) - line.text);
        pass_on(in, line);
    }
}

static void end_line(struct reading *in, size_t kept)
{
    struct gatherer *line = &in->line;
    line->text[line->size] = '\0';
    size_t size = line->dirty ? gw_line_clean(line->text, line->size) : line->size;
    pass_on_unquoted(in, line_of(in, line->text, size));
    line->size = GW_MIN(kept, size);
    memmove(line->text, line->text + size - line->size, line->size);
    line->dirty &= kept > 0;
}

static void gather(struct reading *in, const char *text, size_t size, bool dirty)
{
    struct gatherer *line = &in->line;
    while (size) {
        if (line->size == GW_LINE_LIMIT)
            end_line(in, OVERLAP);
        size_t part = GW_MIN(size, GW_LINE_LIMIT - line->size);
        memcpy(line->text + line->size, text, part);
        line->dirty |= dirty;
        line->size += part;
        text += part;
        size -= part;
    }
}

/* Takes text up to the end of its line, and returns where that is. */
static const char *take_plain(struct reading *in, const char *at, const char *end)
{
    const char *special = find_special(at, end), *stop = find_line_end(special, end);
    size_t size = (size_t)(stop - at);
    if (stop < end && special == stop && !in->line.size && size <= GW_LINE_LIMIT) {
        pass_on(in, line_of(in, at, size));
        return stop;
    }
    gather(in, at, size, special != stop);
    if (stop < end)
        end_line(in, 0);
    return stop;
}

static void take_decoded(const char *text, size_t size, void *data)
{
    for (const char *end = text + size; text < end; text += text < end)
        text = take_plain(data, text, end);
}

static const char *take_json(struct reading *in, const char *at, const char *end)
{
    const char *stop = find_line_end(at, end);
    gw_json_text_feed(&in->json, at, (size_t)(stop - at), take_decoded, in);
    if (stop < end && !in->is_notebook) {
        end_line(in, 0);
        in->in_json = false;
    }
    return stop;
}

static void take_lines(struct reading *in, const char *text, size_t size)
{
    for (const char *at = text, *end = text + size; at < end; at++) {
        if (!in->in_line && !in->in_json && *at == '{' &&
            (end - at == 1 || at[1] == '"' || (at[1] == ' ' && end - at > 2 && at[2] == '"'))) {
            in->in_json = true;
            gw_json_text_start(&in->json, false, at, (size_t)(find_line_end(at, end) - at));
        }
        at = in->in_json ? take_json(in, at, end) : take_plain(in, at, end);
        in->in_line = at == end;
        if (at == end)
            break;
        in->number += *at == '\n';
    }
}

/* Leaves out the breaks that the console made. */
static void take_rows(struct reading *in, const char *at, const char *end)
{
    for (const char *stop; at < end; at = stop + (stop < end)) {
        stop = find_line_end(at, end);
        gw_console_row_add(&in->row, at, (size_t)(stop - at));
        take_lines(in, at, (size_t)(stop - at));
        bool ends_crlf = in->row_ended_in_cr && stop == at && *at == '\n';
        in->row_ended_in_cr = false;
        if (stop == end)
            break;
        if (ends_crlf || gw_console_row_is_cut(&in->row, in->width)) {
            in->row_ended_in_cr = *stop == '\r';
            in->rows_joined += *stop == '\n';
        } else {
            take_lines(in, stop, 1);
            in->number += in->rows_joined;
            in->rows_joined = 0;
        }
        in->width = in->row.columns > in->width ? 0 : in->width; /* it was no console after all */
        in->row = (struct gw_console_row){0};
    }
}

static void take_text(const char *text, size_t size, void *data)
{
    struct reading *in = data;
    if (!in->started) {
        in->started = true;
        in->in_json = in->is_notebook = gw_is_notebook(text, size);
        in->width = in->is_notebook ? 0 : gw_console_width(text, size);
        gw_json_text_start(&in->json, in->is_notebook, NULL, 0);
    }
    if (in->width)
        take_rows(in, text, text + size);
    else
        take_lines(in, text, size);
}

bool gw_lines_read(struct gw_input *input, gw_line_fn *take, void *data, uint64_t *count,
                   struct gw_error *error)
{
    struct reading in = {.take = take, .data = data, .number = 1};
    if (!gw_input_read(input, take_text, &in, error))
        return false;
    end_line(&in, 0);
    bool ends_in_a_cut = in.rows_joined && !in.row.columns;
    *count += in.number + in.rows_joined - (!in.in_line || ends_in_a_cut);
    input->is_not_text = !in.any;
    return in.any || gw_fail(error, in.is_notebook ? "it is a notebook without output" : "it holds no text");
}
