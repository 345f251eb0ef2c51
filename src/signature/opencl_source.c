#include "signature/opencl_source.h"

#include <ctype.h>
#include <stdio.h>

struct span {
    const char *start, *end;
};

static bool is_name(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

static char *end_of_string(char *at)
{
    for (char quote = *at++; *at && *at != quote && *at != '\n'; at++)
        at += at[0] == '\\' && at[1];
    return at + (*at != '\0');
}

static void blank_comments_and_strings(char *at)
{
    while (*at) {
        char *end = at;
        if (at[0] == '/' && at[1] == '/') {
            end = strchrnul(at, '\n');
        } else if (at[0] == '/' && at[1] == '*') {
            end = strstr(at + 2, "*/");
            end = end ? end + 2 : at + strlen(at);
        } else if (*at == '"' || *at == '\'') {
            end = end_of_string(at);
        }
        memset(at, ' ', (size_t)(end - at));
        at = GW_MAX(end, at + 1);
    }
}

static const char *skip_space(const char *at)
{
    while (isspace((unsigned char)*at))
        at++;
    return at;
}

/* The place after the last character before `at` that is not a space. */
static const char *skip_space_back(const char *start, const char *at)
{
    while (at > start && isspace((unsigned char)at[-1]))
        at--;
    return at;
}

/* The bracket that closes the one at `at`, or NULL. */
static const char *closing(const char *at, char close)
{
    char open = *at;
    for (int depth = 0; *at; at++) {
        depth += (*at == open) - (*at == close);
        if (depth == 0)
            return at;
    }
    return NULL;
}

static const char *find_word(struct span text, const char *from, struct span word)
{
    size_t length = (size_t)(word.end - word.start);
    for (; length && (from = memmem(from, (size_t)(text.end - from), word.start, length)); from++)
        if ((from == text.start || !is_name(from[-1])) && !is_name(from[length]))
            return from;
    return NULL;
}

/* True if the only definition of the kernel was found. */
static bool find_definition(struct span source, struct span name, struct span *list, struct span *body)
{
    int found = 0;
    for (const char *at = source.start; (at = find_word(source, at, name)); at++) {
        const char *open = skip_space(at + (name.end - name.start));
        const char *close = *open == '(' ? closing(open, ')') : NULL;
        const char *brace = close ? skip_space(close + 1) : "";
        const char *end = *brace == '{' ? closing(brace, '}') : NULL;
        if (end) {
            *list = (struct span){open + 1, close};
            *body = (struct span){brace, end};
            found++;
        }
    }
    return found == 1 && !memchr(list->start, '#', (size_t)(list->end - list->start));
}

/* True for `name[...]` as a value: not assigned to, stepped, or having its address taken. */
static bool is_plain_read(struct span body, const char *use, size_t length)
{
    const char *open = skip_space(use + length);
    const char *after = *open == '[' ? closing(open, ']') : NULL;
    if (!after)
        return false;
    for (after++; isspace((unsigned char)*after) || *after == ')';)
        after++;
    if (*after == '.') /* the member may be an array, and so stand for its address */
        return false;
    bool assigns = after[0] == '=' ? after[1] != '='
                   : after[0] == '<' || after[0] == '>'
                       ? after[1] == after[0] && after[2] == '='
                       : after[0] && strchr("+-*/%&|^", after[0]) && after[1] == '=';
    bool steps = gw_starts_with(after, "++") || gw_starts_with(after, "--");
    const char *before = use;
    while (before > body.start + 1 && (isspace((unsigned char)before[-1]) || before[-1] == '('))
        before--;
    steps |=
        before > body.start + 1 && (gw_starts_with(before - 2, "++") || gw_starts_with(before - 2, "--"));
    return !assigns && !steps && *after != '[' && before[-1] != '&';
}

/* True if the body uses a macro that takes arguments, or if any macro names the parameter. */
static bool macro_may_write(const char *source, struct span name, struct span body)
{
    for (const char *at = source; (at = strchr(at, '#')); at++) {
        const char *word = skip_space(at + 1), *end = strchrnul(at, '\n');
        if (!gw_starts_with(word, "define"))
            continue;
        while (*end && (end[-1] == '\\' || (end[-1] == '\r' && end[-2] == '\\')))
            end = strchrnul(end + 1, '\n');
        struct span macro = {skip_space(word + strlen("define")), NULL};
        for (macro.end = macro.start; is_name(*macro.end);)
            macro.end++;
        if (find_word((struct span){at, end}, at, name) ||
            (*macro.end == '(' && find_word(body, body.start, macro)))
            return true;
    }
    return false;
}

/* True for the pointer in `vloadN(offset, name)`. */
static bool is_vector_load(struct span body, const char *use, size_t length)
{
    if (*skip_space(use + length) != ')' || skip_space_back(body.start, use)[-1] != ',')
        return false;
    for (int depth = 1; depth > 0 && use > body.start;) {
        use--;
        depth += (*use == ')') - (*use == '(');
    }
    for (use = skip_space_back(body.start, use); use > body.start && is_name(use[-1]);)
        use--;
    return gw_starts_with(use, "vload");
}

static bool only_read(const char *source, struct span parameter, struct span body)
{
    struct span name = {parameter.end, parameter.end};
    while (name.start > parameter.start && is_name(name.start[-1]))
        name.start--;
    size_t uses = 0;
    for (const char *at = body.start; (at = find_word(body, at, name)); at++, uses++)
        if (!is_plain_read(body, at, (size_t)(name.end - name.start)) &&
            !is_vector_load(body, at, (size_t)(name.end - name.start)))
            return false;
    return uses > 0 &&
           !macro_may_write(source, name, body); /* With no use in sight, a macro may hold them all. */
}

static void append(char *out, size_t out_size, size_t *used, struct span text)
{
    for (const char *at = text.start; at < text.end && *used + 1 < out_size; at++)
        if (!isspace((unsigned char)*at) && *at != '\\')
            out[(*used)++] = *at;
        else if (*used && out[*used - 1] != ' ')
            out[(*used)++] = ' ';
    out[*used] = '\0';
}

static struct span whole(const char *text)
{
    return (struct span){text, text + strlen(text)};
}

bool gw_opencl_parameters(char *source, const char *kernel, char *out, size_t out_size)
{
    struct span list = {0}, body = {0};
    blank_comments_and_strings(source);
    if (!find_definition(whole(source), whole(kernel), &list, &body))
        return false;
    size_t used = 0;
    out[0] = '\0';
    for (const char *at = list.start; at < list.end; at++) {
        struct span parameter = {skip_space(at), NULL};
        for (int depth = 0; at < list.end && (depth || *at != ','); at++)
            depth += (*at == '(') - (*at == ')');
        parameter.end = skip_space_back(parameter.start, at);
        bool pointer = memchr(parameter.start, '*', (size_t)(parameter.end - parameter.start));
        append(out, out_size, &used, whole(used ? ", " : ""));
        if (pointer && !find_word(parameter, parameter.start, whole("const")) &&
            only_read(source, parameter, body))
            append(out, out_size, &used, whole("const "));
        append(out, out_size, &used, parameter);
    }
    return used + 1 < out_size;
}
