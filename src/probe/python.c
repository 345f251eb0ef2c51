#include "probe/python.h"

#include "probe/guard.h"
#include "probe/intern.h"
#include "probe/process.h"
#include "probe/python_frames.h"
#include "record/origin.h"

#define FRAME_LIMIT 256

struct gw_python_cache {
    uint64_t files[512]; /* a hash of code and file, with the lowest bit saying whether it is the user's */
    struct {
        uint64_t hash;
        uint32_t site;
    } lines[1024];
    uint64_t borrowed_at;
    uint32_t borrowed;
};

enum presence {
    UNASKED,
    ABSENT,
    PRESENT
};
static _Atomic enum presence python;

/* Moves on whenever a thread makes a call from the user's own Python code. */
GW_PER_PROCESS static _Atomic uint64_t user_calls;

struct search {
    struct gw_thread *thread; /* whose caches to use; NULL in a crash */
    const void *state;
    bool only_in_backward;
    struct gw_python_frame frame;
    bool found, in_user_code;
    uint64_t hash;
};

static __attribute__((noinline)) bool file_is_users(const struct gw_python_frame *frame)
{
    char file[1024];
    gw_python_file(frame, file, sizeof file);
    return gw_is_user_script(file);
}

static bool is_users(const struct search *search, const struct gw_python_frame *frame)
{
    if (!search->thread)
        return file_is_users(frame);
    /* A library's code and its file's name would both have to be freed, and both addresses reused. */
    uint64_t sample = gw_mix((uintptr_t)frame->code, (uintptr_t)frame->file) & ~1ULL;
    uint64_t *cached =
        &search->thread->python->files[(sample >> 8) % GW_COUNT(search->thread->python->files)];
    if ((*cached & ~1ULL) != sample)
        *cached = sample | file_is_users(frame);
    return *cached & 1;
}

static __attribute__((noinline)) bool waits_for_backward(const struct gw_python_frame *frame)
{
    char file[1024];
    gw_python_file(frame, file, sizeof file);
    return gw_ends_with(file, "/autograd/graph.py") || gw_ends_with(file, "/autograd/__init__.py");
}

/* Settles for the innermost frame when none is the user's. */
static void find_frame(void *data)
{
    struct search *search = data;
    struct gw_python_frame frame;
    gw_python_start(&frame, search->state);
    for (int depth = 0; depth < FRAME_LIMIT && !search->in_user_code && gw_python_next(&frame); depth++) {
        if (depth == 0 && search->only_in_backward && !waits_for_backward(&frame))
            return;
        search->in_user_code = is_users(search, &frame);
        if (depth == 0 || search->in_user_code)
            search->frame = frame;
        search->found = true;
    }
    if (search->found)
        search->hash = gw_python_frame_hash(&search->frame);
}

static void describe(void *data)
{
    struct search *search = data;
    gw_python_describe(&search->frame, &search->thread->aside);
}

static uint32_t site_of(struct search *search)
{
    struct gw_python_cache *cache = search->thread->python;
    size_t at = search->hash % GW_COUNT(cache->lines);
    if (cache->lines[at].hash != search->hash) {
        if (!gw_guarded(describe, search))
            return 0;
        cache->lines[at].site = gw_intern(&search->thread->aside.head);
        cache->lines[at].hash = search->hash;
    }
    return cache->lines[at].site;
}

/* An autograd thread has no frames of its own, but the thread that called backward() stands still
 * until it is done. Another thread's frames may change under the reader, so this needs the guard,
 * and any thread that is not in backward() says nothing about this one's work. */
static uint32_t borrow_site(struct gw_thread *thread)
{
    struct search waiter = {0};
    for (struct gw_thread *other = gw_threads(); other; other = other->next) {
        struct search search = {.thread = thread, .state = other->python_state, .only_in_backward = true};
        if (other == thread || !search.state)
            continue;
        if (!gw_guard_is_sound())
            return 0;
        if (!gw_guarded(find_frame, &search) || !search.found)
            continue;
        if (waiter.found)
            return 0;
        waiter = search;
    }
    return waiter.found ? site_of(&waiter) : 0;
}

static void detect(void *data)
{
    (void)data;
    python = gw_python_detect() ? PRESENT : ABSENT;
}

uint32_t gw_python_site(struct gw_thread *thread)
{
    if (python == UNASKED)
        gw_off_stack(thread, detect, NULL);
    if (python != PRESENT || (!thread->python && !(thread->python = gw_pages(sizeof *thread->python))))
        return 0;
    void *state = gw_python_own_state();
    struct search search = {.thread = thread, .state = state};
    search.found = state && gw_guarded(find_frame, &search) && search.found;
    if (search.found)
        atomic_store_explicit(&thread->python_state, state, memory_order_relaxed);
    uint64_t now = atomic_load_explicit(&user_calls, memory_order_relaxed) + 1;
    if (search.found && search.in_user_code) {
        atomic_store_explicit(&user_calls, now, memory_order_relaxed);
        return site_of(&search);
    }
    struct gw_python_cache *cache = thread->python;
    if (cache->borrowed_at != now) {
        cache->borrowed = borrow_site(thread);
        cache->borrowed_at = now;
    }
    return cache->borrowed || !search.found ? cache->borrowed : site_of(&search);
}

void gw_python_crash_site(void *event_room)
{
    struct search search = {.state = python == PRESENT ? gw_python_own_state() : NULL};
    if (search.state)
        find_frame(&search);
    if (search.found)
        gw_python_describe(&search.frame, event_room);
}
