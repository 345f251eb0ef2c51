/* Words a suspect as a finding. */
#include "rules/suspect.h"

#include "logs/layers.h"

#include <inttypes.h>

#define FOLDED_SHOWN 5
#define RANKS_SHOWN 8
#define STACK_REACH 12 /* lines between a message and the stack that belongs to it */

static const struct gw_quote *line_of(const struct gw_rule_claim *claim)
{
    return claim->quotes.items[0];
}

static struct gw_words place_words(const struct gw_scan *scan, struct gw_log_place place)
{
    struct gw_words rank = place.rank < 0 ? (struct gw_words){""} : gw_words(" (rank %d)", place.rank);
    if (scan->is_excerpt && place.name)
        return gw_words("%.300s%s", place.name, rank.text);
    if (scan->names.count > 1 && place.name)
        return gw_words("%.300s:%" PRIu64 "%s", place.name, place.number, rank.text);
    return gw_words("line %" PRIu64 "%s", place.number, rank.text);
}

static void set_value(struct gw_finding *finding, const char *name, const char *raw)
{
    char *text = gw_log_demangle(raw);
    gw_finding_set(finding, name, "%.240s%s", text, strlen(text) > 240 ? "..." : "");
    if (gw_equal(name, "kernel")) {
        gw_set_text(&finding->kernel, text);
        gw_set_text(&finding->kernel_symbol, gw_equal(text, raw) ? NULL : raw);
    } else if (gw_equal(name, "call")) {
        gw_set_text(&finding->call, text);
    } else if (gw_equal(name, "file")) {
        gw_set_text(&finding->site.file, text);
    } else if (gw_equal(name, "line") || gw_equal(name, "rank")) {
        *(*name == 'l' ? &finding->site.line : &finding->rank) =
            strlen(text) < 10 ? (int)strtol(text, NULL, 10) : 0;
    }
    free(text);
}

/* The value that is set last is used, so the list is gone through backwards. */
static void set_values(struct gw_finding *finding, const struct gw_list *values)
{
    for (size_t i = values->count; i >= 2; i -= 2)
        set_value(finding, values->items[i - 2], values->items[i - 1]);
}

static void add_quote(const struct gw_scan *scan, struct gw_finding *finding, const struct gw_quote *quote,
                      struct gw_map *quoted)
{
    if (gw_map_get(quoted, quote->place.order))
        return;
    gw_map_set(quoted, quote->place.order, (void *)quote);
    gw_finding_add(finding, GW_FACT, "%s: %s", place_words(scan, quote->place).text, quote->text);
}

static void add_lines(const struct gw_scan *scan, const struct gw_rule_suspect *suspect,
                      struct gw_finding *finding, struct gw_map *quoted)
{
    const struct gw_rule *rule = suspect->rule;
    const struct gw_rule_claim *first = suspect->claims.count ? suspect->claims.items[0] : NULL;
    for (size_t i = 0; first && i < first->quotes.count; i++)
        add_quote(scan, finding, first->quotes.items[i], quoted);
    for (const struct gw_clause *clause = rule->clauses; clause < rule->clauses + rule->clause_count;
         clause++) {
        const struct gw_rule_claim *fact = scan->facts[clause - scan->set->clauses];
        if (fact && clause->use == GW_USE_REQUIRES)
            add_quote(scan, finding, line_of(fact), quoted);
        if (fact)
            set_values(finding, &fact->values);
    }
    set_values(finding, &suspect->frame_values);
    if (first)
        set_values(finding, &first->values);
}

static const struct gw_log_stack *stack_beside(const struct gw_scan *scan, struct gw_log_place place)
{
    const struct gw_log_stack *best = NULL;
    uint64_t nearest = UINT64_MAX;
    for (size_t i = 0; i < scan->stacks.stacks.count; i++) {
        const struct gw_log_stack *stack = scan->stacks.stacks.items[i];
        uint64_t distance =
            stack->error_follows ? place.order - stack->last_order : stack->start.order - place.order;
        uint64_t reach = stack->error_follows && place.rank < 0 ? 4 : STACK_REACH;
        if (distance <= reach && distance < nearest && !stack->is_bystander &&
            stack->start.rank == place.rank) {
            best = stack;
            nearest = distance;
        }
    }
    return best;
}

static void add_stack(const struct gw_scan *scan, const struct gw_rule_suspect *suspect,
                      struct gw_finding *finding)
{
    const struct gw_log_stack *stack = suspect->stack ? suspect->stack : stack_beside(scan, suspect->place);
    if (!stack || suspect->rule->role == GW_RULE_HARMLESS)
        return;
    const struct gw_log_frame *top = gw_stack_top(stack), *user = gw_stack_user_frame(stack);
    char *layers = gw_stack_layers(stack);
    if (layers || suspect->stack)
        gw_finding_add(finding, GW_FACT, "the stack %s %s%s%s",
                       scan->is_excerpt && stack->start.name ? "in" : "at",
                       place_words(scan, stack->start).text, layers ? ": " : "", layers ? layers : "");
    if ((layers || suspect->stack) && (*top->function || *top->file))
        gw_finding_add(finding, GW_DETAIL, "it ends in %.200s%s%s", top->function,
                       *top->function && *top->file ? ", in " : "", gw_basename(top->file));
    if (user && !finding->site.file) {
        gw_set_text(&finding->site.file, user->file);
        gw_set_text(&finding->site.function, *user->function ? user->function : NULL);
        finding->site.line = user->line;
    }
    free(layers);
}

static int compare_ranks(const void *a, const void *b)
{
    return GW_ORDER(((const struct gw_quote *)a)->place.rank, ((const struct gw_quote *)b)->place.rank);
}

static void note_ranks(const struct gw_rule_suspect *suspect, struct gw_map *seen, struct gw_list *quotes)
{
    for (size_t i = 0; i < suspect->claims.count; i++) {
        const struct gw_quote *quote = line_of(suspect->claims.items[i]);
        if (quote->place.rank >= 0 && !gw_map_get(seen, (uint64_t)quote->place.rank)) {
            gw_map_set(seen, (uint64_t)quote->place.rank, (void *)quote);
            gw_list_add(quotes, (void *)quote);
        }
    }
}

/* "ranks 0, 2 and 5" */
static struct gw_words rank_words(struct gw_list *quotes)
{
    struct gw_words words = gw_words(quotes->count == 1 ? "rank" : "ranks");
    gw_list_sort(quotes, compare_ranks);
    for (size_t i = 0; i < GW_MIN(quotes->count, RANKS_SHOWN); i++)
        words = gw_words("%.400s%s%d", words.text,
                         !i                       ? " "
                         : i + 1 == quotes->count ? " and "
                                                  : ", ",
                         ((const struct gw_quote *)quotes->items[i])->place.rank);
    return quotes->count > RANKS_SHOWN
               ? gw_words("%.400s and %zu more", words.text, quotes->count - RANKS_SHOWN)
               : words;
}

static void add_ranks(const struct gw_rule_suspect *suspect, struct gw_finding *finding)
{
    struct gw_map seen = {0};
    struct gw_list own = {0}, victims = {0};
    note_ranks(suspect, &seen, &own);
    for (size_t i = 0; i < suspect->folded.count && suspect->rule->role == GW_RULE_CAUSE && own.count; i++)
        if (((const struct gw_rule_suspect *)suspect->folded.items[i])->rule->role == GW_RULE_CONSEQUENCE)
            note_ranks(suspect->folded.items[i], &seen, &victims);
    if (own.count > 1)
        gw_finding_add(finding, GW_REASONING, "it happened on %s", rank_words(&own).text);
    if (victims.count)
        gw_finding_add(finding, GW_CONSEQUENCE, "%s only failed because of this", rank_words(&victims).text);
    gw_map_clear(&seen, NULL);
    gw_list_clear(&own, NULL);
    gw_list_clear(&victims, NULL);
}

static void add_folded(const struct gw_scan *scan, const struct gw_rule_suspect *suspect,
                       struct gw_finding *finding, const struct gw_map *quoted)
{
    for (size_t i = 0; i < GW_MIN(suspect->folded.count, FOLDED_SHOWN); i++) {
        const struct gw_rule_suspect *other = suspect->folded.items[i];
        bool follows = other->rule->role == GW_RULE_CONSEQUENCE && suspect->rule->role == GW_RULE_CAUSE;
        if (other->claims.count && !gw_map_get(quoted, other->place.order))
            gw_finding_add(finding, GW_CONSEQUENCE, "%s %s: %s", place_words(scan, other->place).text,
                           follows ? "follows from this" : "is part of this",
                           line_of(other->claims.items[0])->text);
    }
}

struct gw_finding *gw_suspect_finding(const struct gw_scan *scan, const struct gw_rule_suspect *suspect)
{
    const struct gw_entry *entry = suspect->rule->entry;
    struct gw_finding *finding = gw_finding_new(entry->id);
    finding->severity = suspect->rule->severity;
    finding->confidence = suspect->rule->confidence;
    finding->rank = suspect->place.rank;
    finding->count = suspect->count;
    finding->has_raw_values = true;
    struct gw_map quoted = {0};
    add_lines(scan, suspect, finding, &quoted);
    if (!finding->site.line)
        gw_place_clear(&finding->site);
    add_stack(scan, suspect, finding);
    if (finding->rank >= 0)
        gw_finding_set(finding, "rank", "%d", finding->rank);
    gw_finding_word(finding);
    if (!strstr(finding->summary, entry->cause))
        gw_finding_add(finding, GW_REASONING, "%s", entry->cause);
    add_ranks(suspect, finding);
    add_folded(scan, suspect, finding, &quoted);
    gw_map_clear(&quoted, NULL);
    return finding;
}
