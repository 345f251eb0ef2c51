/* Only the items that tell one digit from another change. Where the pattern asks for one, any digit will do;
 * where it forbids one, nothing is forbidden. For all digits it is the other way round. */
#include "catalog/any_digits.h"

#include "catalog/syntax.h"

#include <ctype.h>

#define DEPTH_LIMIT 32
#define NEVER "\\n" /* in a line */

struct cursor {
    const char *at;
    struct gw_buffer out;
    int depth;
    bool lost;
};

bool gw_to_shape(char *text, size_t size)
{
    bool has_digit = false;
    for (size_t i = 0; i < size; i++)
        if (isdigit((unsigned char)text[i]))
            text[i] = '0', has_digit = true;
    return has_digit;
}

static void copy_to(struct cursor *in, const char *end)
{
    gw_buffer_add(&in->out, in->at, (size_t)(end - in->at));
    in->at = end;
}

static void replace_to(struct cursor *in, const char *end, const char *with)
{
    gw_buffer_add(&in->out, with, strlen(with));
    in->at = end;
}

/* Its length, or 0 if it may stand for a digit or for what a group matched. */
static size_t escape_length(const char *at)
{
    if (at[1] == 'x' && isxdigit((unsigned char)at[2]) && isxdigit((unsigned char)at[3]))
        return at[2] == '3' ? 0 : 4;
    return at[1] && (!isalnum((unsigned char)at[1]) || strchr("bBAzZKdDsSwWhHt", at[1])) ? 2 : 0;
}

static bool read_class(struct cursor *in, bool forbidden)
{
    const char *end = gw_class_end(in->at + 1);
    bool tells = false;
    for (const char *at = in->at + 1; at < end; at++) {
        if (*at == '\\') {
            in->lost |= !escape_length(at);
            at += GW_MAX(escape_length(at), 2) - 1;
        } else if (gw_starts_with(at, "0-9") && at[-1] != '-') {
            at += 2;
        } else {
            tells |= isdigit((unsigned char)*at) != 0;
        }
    }
    if (tells)
        replace_to(in, end, forbidden ? NEVER : ".");
    else
        copy_to(in, end);
    return tells;
}

static bool read_items(struct cursor *in, bool forbidden);

static bool read_group(struct cursor *in, bool forbidden) /* NOLINT(misc-no-recursion): DEPTH_LIMIT */
{
    struct gw_group group = gw_group_at(in->at + 1);
    in->lost |= ++in->depth > DEPTH_LIMIT || group.kind == GW_GROUP_UNKNOWN;
    copy_to(in, group.inside);
    bool tells = read_items(in, forbidden != (group.kind == GW_GROUP_FORBIDS));
    copy_to(in, in->at + (*in->at == ')'));
    in->depth--;
    in->lost |= tells && group.kind == GW_GROUP_ATOMIC;
    return tells;
}

static bool read_item(struct cursor *in, bool forbidden) /* NOLINT(misc-no-recursion): DEPTH_LIMIT */
{
    if (*in->at == '(')
        return read_group(in, forbidden);
    if (*in->at == '[')
        return read_class(in, forbidden);
    if (isdigit((unsigned char)*in->at)) {
        replace_to(in, in->at + 1, forbidden ? NEVER : "0");
        return true;
    }
    size_t size = *in->at == '\\' ? escape_length(in->at) : 1;
    in->lost |= !size || gw_is_doubtful_brace(in->at);
    copy_to(in, in->at + size);
    return false;
}

/* Returns true if any tells digits apart. One that never gives back what it took must not take more. */
static bool read_items(struct cursor *in, bool forbidden) /* NOLINT(misc-no-recursion): DEPTH_LIMIT */
{
    bool any = false;
    while (*in->at && *in->at != ')' && !in->lost) {
        bool tells = read_item(in, forbidden);
        const char *end = gw_quantifier_end(in->at);
        in->lost |= tells && end - in->at > 1 && end[-1] == '+';
        copy_to(in, end);
        any |= tells;
    }
    return any;
}

char *gw_pattern_for_shapes(const char *pattern, enum gw_digits digits)
{
    struct cursor in = {.at = pattern};
    read_items(&in, digits == GW_ALL_DIGITS);
    if (!in.lost)
        return gw_buffer_take(&in.out);
    gw_buffer_free(&in.out);
    return NULL;
}
