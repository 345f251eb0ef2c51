#include "probe/python.h"

#include "probe/guard.h"
#include "probe/intern.h"
#include "probe/process.h"
#include "probe/python_frames.h"
#include "record/origin.h"

#define FRAME_LIMIT 256

/* Asking whether the guard is sound takes two system calls, so the answer is trusted for a while. */
#define SOUND_FOR_NS GW_NS_PER_S

enum owner {
    NOT_CODE,
    USER,
    LIBRARY,
    AUTOGRAD
};
#define OWNER_MASK 3ULL

struct gw_python_cache {
    uint64_t borrowed_at, sound_until_ns, last_hash;
    uint32_t borrowed, last_site;
    uint64_t owners[256]; /* a code's hash, with its owner in the lowest bits */
    struct {
        uint64_t hash;
        uint32_t site;
    } lines[1024];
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

GW_COLD static enum owner find_owner(const struct gw_python_frame *frame)
{
    char file[1024];
    if (!gw_python_is_code(frame))
        return NOT_CODE;
    gw_python_file(frame, file, sizeof file);
    if (gw_ends_with(file, "/autograd/graph.py") || gw_ends_with(file, "/autograd/__init__.py"))
        return AUTOGRAD;
    return gw_is_user_script(file) ? USER : LIBRARY;
}

static enum owner owner_of(const struct search *search, const struct gw_python_frame *frame)
{
    if (!search->thread)
        return find_owner(frame);
    struct gw_python_cache *cache = search->thread->python;
    uint64_t hash = gw_python_code_hash(frame) & ~OWNER_MASK;
    uint64_t *cached = &cache->owners[(hash >> 8) % GW_COUNT(cache->owners)];
    if ((*cached & ~OWNER_MASK) != hash)
        *cached = hash | find_owner(frame);
    return *cached & OWNER_MASK;
}

/* Settles for the innermost frame when none is the user's. */
GW_HOT static void find_frame(void *data)
{
    struct search *search = data;
    struct gw_python_frame frame;
    gw_python_start(&frame, search->state);
    for (int depth = 0; depth < FRAME_LIMIT && !search->in_user_code && gw_python_next(&frame); depth++) {
        enum owner owner = owner_of(search, &frame);
        if (owner == NOT_CODE || (depth == 0 && search->only_in_backward && owner != AUTOGRAD))
            break;
        search->in_user_code = owner == USER;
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
    if (cache->last_hash == search->hash)
        return cache->last_site;
    size_t at = search->hash % GW_COUNT(cache->lines);
    if (cache->lines[at].hash != search->hash) {
        if (!gw_guarded(describe, search))
            return 0;
        cache->lines[at].site = gw_intern(&search->thread->aside.head);
        cache->lines[at].hash = search->hash;
    }
    cache->last_hash = search->hash;
    return cache->last_site = cache->lines[at].site;
}

static bool guard_is_sound(struct gw_thread *thread)
{
    if (thread->time_ns > thread->python->sound_until_ns && gw_guard_is_sound())
        thread->python->sound_until_ns = thread->time_ns + SOUND_FOR_NS;
    return thread->time_ns <= thread->python->sound_until_ns;
}

/* An autograd thread has no frames of its own, but the thread that called backward() stands still
 * until it is done. Another thread's frames may change under the reader, so this needs the guard,
 * and any thread that is not in backward() says nothing about this one's work. */
GW_COLD static uint32_t borrow_site(struct gw_thread *thread)
{
    struct search waiter = {0};
    for (struct gw_thread *other = gw_threads(); other; other = other->next) {
        struct search search = {.thread = thread, .state = other->python_state, .only_in_backward = true};
        if (other == thread || !search.state)
            continue;
        if (!guard_is_sound(thread))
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

void gw_python_arm(void)
{
    if (gw_python_detect())
        python = PRESENT;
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
    if (search.found && atomic_load_explicit(&thread->python_state, memory_order_relaxed) != state)
        thread->python_state = state;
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
