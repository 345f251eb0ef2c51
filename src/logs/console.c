#include "logs/console.h"

#include "base/memory.h"

#include <ctype.h>

#define SAMPLE (32 * GW_KIB)
#define NARROWEST 72
#define WIDEST 400
#define HEAD 12 /* characters that tell one sort of line from another */
#define WORD 4
#define TRIES 32

void gw_console_row_add(struct gw_console_row *row, const char *text, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        row->columns += (text[i] & 0xC0) != 0x80;
        row->last[0] = row->last[1];
        row->last[1] = (unsigned char)text[i];
    }
}

/* Tables, frames, rules and progress bars are drawn to fill the window. */
bool gw_console_row_is_cut(const struct gw_console_row *row, size_t width)
{
    unsigned char before = row->last[0], last = row->last[1];
    bool is_drawn = last >= 0x80 || last == '|' || (last == '+' && !isalnum(before) && before != '+') ||
                    (last == before && strchr("=-*#~^!", last)) ||
                    (last == ']' && (before == 's' || before == 't'));
    return width && row->columns == width && !is_drawn;
}

static const char *read_row(const char *at, const char *end, struct gw_console_row *row)
{
    const char *stop = at;
    while (stop < end && *stop != '\n' && *stop != '\r')
        stop++;
    *row = (struct gw_console_row){0};
    gw_console_row_add(row, at, (size_t)(stop - at));
    stop += end - stop > 1 && stop[0] == '\r' && stop[1] == '\n';
    return stop + (stop < end);
}

static bool is_word_part(unsigned char byte)
{
    return isalnum(byte) || byte == '_';
}

static bool start_alike(const char *a, const char *b, const char *end, size_t size)
{
    size_t i = 0;
    while (i < size && a + i < end && b + i < end &&
           (a[i] == b[i] || (isdigit((unsigned char)a[i]) && isdigit((unsigned char)b[i]))))
        i++;
    return i == size;
}

/* Whether a row that is sure to start a line starts as this one does. */
static bool starts_like_a_line(const char *start, const char *text, const char *end, size_t width)
{
    struct gw_console_row row = {0};
    for (const char *at = text; at < end; at = read_row(at, end, &row))
        if (row.columns < width && start_alike(at, start, end, WORD))
            return true;
    return false;
}

/* Some line is the longest in any log, and lines of one sort are often equally long. So it takes rows of two
 * sorts that end inside a word, or one that does so at a console's default width. */
size_t gw_console_width(const char *text, size_t size)
{
    const char *end = text + GW_MIN(size, SAMPLE), *first_cut = NULL;
    struct gw_console_row row;
    size_t width = 0, tries = 0;
    for (const char *at = text; at < end && width <= WIDEST;) {
        at = read_row(at, end, &row);
        width = GW_MAX(width, row.columns);
    }
    if (width < NARROWEST || width > WIDEST)
        return 0;
    for (const char *at = text, *next; at < end && tries < TRIES; at = next) {
        next = read_row(at, end, &row);
        if (row.columns != width || next == end || !is_word_part(row.last[1]) ||
            !is_word_part((unsigned char)*next) || (isupper((unsigned char)*next) && !isupper(row.last[1])))
            continue;
        tries++;
        if (starts_like_a_line(next, text, end, width))
            continue;
        if (width == 80 || width == 120 || (first_cut && !start_alike(first_cut, at, end, HEAD)))
            return width;
        first_cut = at;
    }
    return 0;
}
