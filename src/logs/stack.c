#include "logs/stack.h"

#include "base/demangle.h"
#include "base/text.h"
#include "logs/frames.h"

#define STACK_LIMIT 64
#define FRAME_LIMIT 128
#define TEXT_LIMIT 1000

char *gw_log_demangle(const char *symbol)
{
    char *plain = gw_starts_with(symbol, "_Z") ? gw_demangle(symbol, DMGL_ANSI) : NULL;
    return plain ? plain : gw_copy_text(symbol);
}

static void free_frame(void *item)
{
    struct gw_log_frame *frame = item;
    free(frame->function);
    free(frame->file);
    free(frame);
}

static void free_stack(void *item)
{
    gw_list_clear(&((struct gw_log_stack *)item)->frames, free_frame);
    free(item);
}

static void drop_parameters(char *function)
{
    int depth = 0;
    for (char *at = function; *at; at++) {
        depth += (*at == '<' || *at == '{') - (*at == '>' || *at == '}');
        if (*at == '(' && !depth && at > function && !gw_starts_with(at, "(anonymous")) {
            *at = '\0';
            return;
        }
    }
}

static void tidy_frame(struct gw_log_frame *frame)
{
    char *plain = gw_log_demangle(frame->function);
    free(frame->function);
    frame->function = plain;
    drop_parameters(plain);
    if (gw_equal(plain, "??") || gw_equal(plain, "n/a") || gw_equal(plain, "(unknown)") ||
        gw_equal(plain, "???") || gw_starts_with(plain, "___lldb_unnamed") ||
        gw_starts_with(plain, "<unknown") || gw_starts_with(plain, "0x"))
        *plain = '\0';
    if (gw_equal(frame->file, "<unknown>"))
        *frame->file = '\0';
    if (strlen(plain) > TEXT_LIMIT)
        plain[TEXT_LIMIT] = '\0';
}

static bool is_new(const struct gw_stack_reader *reader, const struct gw_log_stack *stack)
{
    for (size_t i = 0; i < reader->stacks.count; i++)
        if (((const struct gw_log_stack *)reader->stacks.items[i])->hash == stack->hash)
            return false;
    return true;
}

/* A job ends with its failure, so the newest stack always has a place. */
static void close_stack(struct gw_stack_reader *reader, struct gw_open_stack *open)
{
    struct gw_log_stack *stack = open->stack;
    open->stack = NULL;
    if (!stack)
        return;
    struct gw_list *frames = &stack->frames;
    if (!is_new(reader, stack) || (frames->count < 2 && !*((struct gw_log_frame *)frames->items[0])->file)) {
        free_stack(stack);
        return;
    }
    for (size_t i = 0; stack->error_follows && i < frames->count / 2; i++) {
        void *outer = frames->items[i];
        frames->items[i] = frames->items[frames->count - 1 - i];
        frames->items[frames->count - 1 - i] = outer;
    }
    for (size_t i = 0; i < frames->count; i++)
        tidy_frame(frames->items[i]);
    if (reader->stacks.count == STACK_LIMIT)
        free_stack(gw_list_remove(&reader->stacks, STACK_LIMIT / 2));
    gw_list_add(&reader->stacks, stack);
}

static char *group_text(const char *group)
{
    char *text = gw_match_copy(group);
    char *short_text = gw_must(strndup(text ? text : "", TEXT_LIMIT));
    free(text);
    return short_text;
}

/* Adds the frame that was matched last. */
static void add_frame(struct gw_log_stack *stack)
{
    struct gw_log_frame *frame = gw_zeroed(sizeof *frame);
    *frame =
        (struct gw_log_frame){group_text("function"), group_text("file"), (int)gw_match_number("line", 0)};
    if (gw_match_has("package")) {
        char *installed = gw_format("site-packages/%s", frame->file);
        free(frame->file);
        frame->file = installed;
    }
    stack->hash =
        gw_hash_text(gw_hash_text(gw_mix(stack->hash, (uint64_t)frame->line), frame->function), frame->file);
    if (gw_match_has("more") && stack->frames.count && stack->frames.count < FRAME_LIMIT) {
        struct gw_log_frame *named = gw_list_remove(&stack->frames, stack->frames.count - 1);
        char *none = frame->function;
        frame->function = named->function;
        named->function = none;
        free_frame(named);
    }
    gw_list_add(&stack->frames, frame);
    /* Both ends tell more than the middle. */
    if (stack->frames.count > FRAME_LIMIT)
        free_frame(gw_list_remove(&stack->frames, FRAME_LIMIT / 2));
}

/* Rules may need a logger's level, so it is not among a line's prefixes. A frame does not. */
static size_t logger_prefix(const char *text, size_t size)
{
    static struct gw_regex level = {.source = "^.{0,60}?\\b(?:DEBUG|INFO|WARN|WARNING|ERROR|CRITICAL|FATAL)"
                                              "\\b[ \\]]*(?:[-:] |.{0,80}? - |\\| )? *"};
    return gw_regex_find(&level, text, size) ? gw_match_end() : 0;
}

/* Python indents source further than its frame, whatever prefix a logger puts before both. */
static bool is_source(struct gw_open_stack *open, const char *text, size_t size, size_t message)
{
    static struct gw_regex numbered = {.source = "^(?:-*> *)?\\d+(?: |$)|^\\(\\.\\.\\.\\)"};
    if (!open->stack || !open->stack->error_follows)
        return false;
    if (!gw_is_python_traceback(open->format))
        return gw_regex_find(&numbered, text + message, size - message);
    open->in_source &=
        open->column && size > open->column + 2 && memcmp(text + open->column - 1, "   ", 3) == 0;
    return open->in_source;
}

bool gw_stack_take(struct gw_stack_reader *reader, const char *text, size_t size, size_t message,
                   struct gw_log_place place)
{
    struct gw_open_stack *open = &reader->open[(unsigned)(place.rank + 1) % GW_OPEN_STACKS];
    /* The lines of other ranks may come between. */
    uint64_t slack = place.rank < 0 ? 1 : GW_OPEN_STACKS;
    if (open->stack && (open->stack->start.rank != place.rank ||
                        place.order - open->stack->last_order > (open->format->gap + 1) * slack ||
                        memmem(text, size, "most recent call", 16)))
        close_stack(reader, open);
    if (gw_thread_dump_take(&open->dump, text + message, size - message)) {
        close_stack(reader, open);
        return false;
    }
    const struct gw_frame_format *format = gw_match_frame(open, text + message, size - message);
    size_t level = format ? 0 : logger_prefix(text + message, size - message);
    if (level && (format = gw_match_frame(open, text + message + level, size - message - level)))
        message += level;
    if (!format) {
        bool source = is_source(open, text, size, message);
        if (source)
            open->stack->last_order = place.order;
        reader->wanted_until = GW_MAX(reader->wanted_until, source ? place.order + 2 * slack : 0);
        return source;
    }
    if (open->stack && (format != open->format || gw_match_number("index", -1) == 0))
        close_stack(reader, open);
    if (!open->stack) {
        open->stack = gw_zeroed(sizeof *open->stack);
        *open->stack =
            (struct gw_log_stack){.start = place,
                                  .error_follows = format->outermost_first && !open->dump.is_native,
                                  .is_bystander = open->dump.is_bystander,
                                  .hash = gw_mix((uint64_t)place.rank, open->dump.is_bystander)};
        open->dump.is_bystander = open->dump.is_native = false;
    }
    *open = (struct gw_open_stack){open->stack, format, message + gw_match_start(), true, open->dump};
    add_frame(open->stack);
    open->stack->last_order = place.order;
    reader->wanted_until = GW_MAX(reader->wanted_until, place.order + (format->gap + 1) * slack);
    return open->stack->is_bystander;
}

void gw_stack_end_file(struct gw_stack_reader *reader)
{
    for (size_t i = 0; i < GW_OPEN_STACKS; i++) {
        close_stack(reader, &reader->open[i]);
        reader->open[i].dump = (struct gw_thread_dump){0};
    }
}

void gw_stack_reader_free(struct gw_stack_reader *reader)
{
    gw_stack_end_file(reader);
    gw_list_clear(&reader->stacks, free_stack);
}
