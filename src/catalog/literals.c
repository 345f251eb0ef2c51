#include "catalog/literals.h"

#include "catalog/syntax.h"

#include <ctype.h>

#define DEPTH_LIMIT 32
#define CLASS_LIMIT 6

/* What is known of a part of a pattern. */
struct part {
    struct gw_choice needs; /* a line with a match holds one of these */
    struct gw_list is;      /* a match is one of these; none if they are not known, or too many */
};

/* A branch, as far as it is read. */
struct sequence {
    struct gw_choice best;
    struct gw_list run;     /* the plain text that it ends with: one, or none */
    struct gw_list product; /* a match ends with one of these, which spell out groups and classes too */
    bool whole;             /* and has nothing before it */
};

enum repeat {
    ONCE,
    OPTIONAL,
    SOME,
    ANY
};

struct cursor {
    const char *at;
    gw_cost_fn *cost;
    int depth;
    bool lost; /* the pattern uses syntax that changes what its characters mean */
};

static struct part read_branches(struct cursor *in);

static struct part exactly(const char *text, size_t size)
{
    struct part part = {0};
    gw_list_add(&part.is, gw_format("%.*s", (int)size, text));
    return part;
}

static void free_part(struct part *part)
{
    gw_list_clear(&part->needs.texts, free);
    gw_list_clear(&part->is, free);
}

static void skip_past(struct cursor *in, char end)
{
    in->at = strchrnul(in->at, end);
    in->at += *in->at != '\0';
}

static struct part read_class(struct cursor *in)
{
    struct part part = {0};
    const char *first = in->at;
    in->at = gw_class_end(first);
    size_t size = strcspn(first, "]\\[^");
    bool has_range = size > 2 && memchr(first + 1, '-', size - 2);
    for (size_t i = 0; first + size + 1 == in->at && size <= CLASS_LIMIT && !has_range && i < size; i++)
        gw_texts_add(&part.is, (char[]){first[i], '\0'});
    return part;
}

static struct part read_escape(struct cursor *in)
{
    char letter = *in->at;
    in->at += letter != '\0';
    if (!isalnum((unsigned char)letter))
        return exactly(&letter, 1);
    if (strchr("bBAzZK", letter))
        return exactly("", 0);
    if (letter == 'k' && *in->at == '<')
        skip_past(in, '>');
    else if (letter == 'x' && isxdigit((unsigned char)in->at[0]) && isxdigit((unsigned char)in->at[1]))
        in->at += 2;
    else if (!strchr("dDsSwWhHt123456789", letter) || (isdigit(letter) && isdigit((unsigned char)*in->at)))
        in->lost = true;
    return (struct part){0};
}

static struct part read_group(struct cursor *in) /* NOLINT(misc-no-recursion): DEPTH_LIMIT */
{
    struct gw_group group = gw_group_at(in->at);
    in->at = group.inside;
    in->lost |= ++in->depth > DEPTH_LIMIT || group.kind == GW_GROUP_UNKNOWN;
    struct part inner = read_branches(in);
    in->depth--;
    in->at += *in->at == ')';
    if (group.kind == GW_GROUP_FORBIDS)
        gw_list_clear(&inner.needs.texts, free);
    if (group.kind == GW_GROUP_LOOKS || group.kind == GW_GROUP_FORBIDS) {
        gw_list_clear(&inner.is, free);
        gw_texts_add(&inner.is, "");
    }
    return inner;
}

static struct part read_item(struct cursor *in) /* NOLINT(misc-no-recursion): DEPTH_LIMIT */
{
    /* The last character of a plain stretch may have a quantifier. */
    size_t stretch = strcspn(in->at, "\\^$.[|()?*+{");
    size_t size = stretch > 1 ? GW_MIN(stretch - 1, GW_LITERAL_MOST / 2) : 1;
    const char *start = in->at;
    in->at += size;
    return *start == '('                    ? read_group(in)
           : *start == '['                  ? read_class(in)
           : *start == '\\'                 ? read_escape(in)
           : *start == '.'                  ? (struct part){0}
           : *start == '^' || *start == '$' ? exactly("", 0)
                                            : exactly(start, size);
}

static enum repeat read_quantifier(struct cursor *in)
{
    const char *start = in->at;
    in->at = gw_quantifier_end(start);
    if (in->at == start && gw_is_doubtful_brace(start)) {
        skip_past(in, '}');
        return ANY;
    }
    if (in->at == start)
        return ONCE;
    if (*start == '{')
        return strtol(start + 1, NULL, 10) > 0 ? SOME : ANY;
    return *start == '+' ? SOME : *start == '?' ? OPTIONAL : ANY;
}

/* Continues the texts with those that come next. If it cannot, it starts again from them, and returns false.
 */
static bool extend(const struct cursor *in, struct gw_choice *best, struct gw_list *texts,
                   const struct gw_list *next)
{
    if (next->count > 1)
        gw_choice_offer(best, texts, in->cost);
    if (gw_texts_continue(texts, next))
        return true;
    gw_choice_offer(best, texts, in->cost);
    gw_list_clear(texts, free);
    for (size_t i = 0; i < next->count; i++)
        gw_texts_add(texts, next->items[i]);
    return false;
}

static void add_item(const struct cursor *in, struct sequence *sequence, const struct gw_list *texts)
{
    extend(in, &sequence->best, &sequence->run, texts->count == 1 ? texts : &(struct gw_list){0});
    sequence->whole &= extend(in, &sequence->best, &sequence->product, texts);
}

static struct part read_sequence(struct cursor *in) /* NOLINT(misc-no-recursion): DEPTH_LIMIT */
{
    static const struct gw_list unknown;
    struct sequence sequence = {.product = exactly("", 0).is, .whole = true};
    while (*in->at && *in->at != '|' && *in->at != ')' && !in->lost) {
        struct part item = read_item(in);
        enum repeat repeat = read_quantifier(in);
        if (repeat == ONCE || repeat == SOME)
            gw_choice_offer(&sequence.best, &item.needs.texts, in->cost);
        if (repeat == OPTIONAL && item.is.count)
            gw_texts_add(&item.is, "");
        add_item(in, &sequence, repeat == ANY ? &unknown : &item.is);
        if (repeat == SOME)
            add_item(in, &sequence, &unknown);
        free_part(&item);
    }
    gw_choice_offer(&sequence.best, &sequence.run, in->cost);
    gw_choice_offer(&sequence.best, &sequence.product, in->cost);
    gw_list_clear(&sequence.run, free);
    if (!sequence.whole)
        gw_list_clear(&sequence.product, free);
    return (struct part){sequence.best, sequence.product};
}

/* What is unknown of one branch is unknown of all. */
static void unite(struct gw_list *all, const struct gw_list *branch)
{
    if (!branch->count)
        gw_list_clear(all, free);
    for (size_t i = 0; all->count && i < branch->count; i++)
        gw_texts_add(all, branch->items[i]);
}

static struct part read_branches(struct cursor *in) /* NOLINT(misc-no-recursion): DEPTH_LIMIT */
{
    struct part all = read_sequence(in);
    while (*in->at == '|' && !in->lost) {
        in->at++;
        struct part next = read_sequence(in);
        unite(&all.needs.texts, &next.needs.texts);
        unite(&all.is, &next.is);
        free_part(&next);
    }
    return all;
}

bool gw_pattern_literals(const char *pattern, gw_cost_fn *cost, struct gw_list *literals)
{
    struct cursor in = {.at = pattern, .cost = cost};
    struct part all = read_branches(&in);
    struct gw_choice least = {0};
    if (!in.lost)
        gw_choice_offer(&least, &all.needs.texts, cost);
    free_part(&all);
    bool found = least.texts.count > 0;
    for (size_t i = 0; i < least.texts.count; i++)
        gw_list_add(literals, least.texts.items[i]);
    gw_list_clear(&least.texts, NULL);
    return found;
}

char *gw_pattern_guarded(const char *pattern)
{
    struct cursor in = {.at = pattern + (gw_starts_with(pattern, "(?i)") ? 4 : 0)};
    if (gw_starts_with(in.at, "(?<") && isalpha((unsigned char)in.at[3]))
        skip_past(&in, '>');
    const char *class = in.at;
    if (*in.at == '[')
        in.at = gw_class_end(in.at + 1);
    else if (in.at[0] == '\\' && in.at[1] && strchr("Swd", in.at[1]))
        in.at += 2;
    if (in.at == class || (*in.at != '+' && *in.at != '*') || strstr(pattern, ")+") || strstr(pattern, ")*"))
        return gw_copy_text(pattern);
    return gw_format("%.*s(?<!%.*s)%s", (int)(class - pattern), pattern, (int)(in.at - class), class, class);
}
