#include "probe/markers/board.h"

#include "probe/process.h"
#include "probe/publish.h"
#include "probe/thread.h"

#include <pthread.h>

#define MARKER_COUNT (GW_MARKER_PAGES * GW_MARKERS_PER_PAGE)
#define ALLOWED_WHILE_HELD 16

struct state {
    uint64_t requested, seen;
    bool busy;
};

GW_PER_PROCESS static pthread_mutex_t lock;
GW_PER_PROCESS static struct board {
    bool taken[GW_MARKER_PAGES];
    uint32_t cursor[GW_MARKER_PAGES];
    struct state states[MARKER_COUNT];
    uint32_t busy[MARKER_COUNT]; /* the markers that have not yet shown what was last requested */
} * board;
GW_PER_PROCESS static _Atomic uint32_t busy_count, first_busy;
GW_PER_PROCESS static struct {
    _Atomic bool active;
    uint32_t marker, allowed;
    uint64_t seq;
} hold;

static uint64_t shown(uint32_t marker)
{
    struct gw_segment *segment = gw_process->segment;
    uint32_t value = atomic_load_explicit(&segment->markers.value[marker], memory_order_acquire);
    return gw_marker_seq(value, board->states[marker].requested);
}

void *gw_marker_page_take(uint32_t *page)
{
    void *memory = NULL;
    pthread_mutex_lock(&lock);
    if (!board)
        board = gw_pages(sizeof *board);
    for (uint32_t i = 0; board && !memory && i < GW_MARKER_PAGES; i++) {
        if (!board->taken[i]) {
            board->taken[i] = true;
            *page = i;
            memory = &gw_process->segment->markers.value[i * GW_MARKERS_PER_PAGE];
        }
    }
    pthread_mutex_unlock(&lock);
    return memory;
}

void gw_marker_page_return(uint32_t page)
{
    pthread_mutex_lock(&lock);
    board->taken[page] = false;
    for (uint32_t i = 0; i < busy_count; i++) {
        struct state *state = &board->states[board->busy[i]];
        if (board->busy[i] / GW_MARKERS_PER_PAGE == page)
            state->seen = state->requested;
    }
    hold.active = hold.active && hold.marker / GW_MARKERS_PER_PAGE != page;
    pthread_mutex_unlock(&lock);
}

/* Any idle marker can be taken from its queue. What it held, or is still to be written to it, is
 * below the seq of all the new owner's work, and so claims nothing. */
uint32_t gw_marker_claim(uint32_t page, uint32_t queue, uint32_t current)
{
    uint32_t *owners = gw_process->segment->markers.queue;
    if (current != GW_NO_MARKER && owners[current] == queue)
        return current;
    uint32_t marker = GW_NO_MARKER;
    pthread_mutex_lock(&lock);
    for (size_t tried = 0; marker == GW_NO_MARKER && tried < GW_MARKERS_PER_PAGE; tried++) {
        uint32_t next = (uint32_t)(page * GW_MARKERS_PER_PAGE + board->cursor[page]++ % GW_MARKERS_PER_PAGE);
        if (!board->states[next].busy) {
            marker = next;
            gw_process->segment->markers.value[marker] = 0;
            owners[marker] = queue;
        }
    }
    pthread_mutex_unlock(&lock);
    return marker;
}

void gw_marker_requested(uint32_t marker, uint64_t seq, bool holds)
{
    pthread_mutex_lock(&lock);
    struct state *state = &board->states[marker];
    state->requested = GW_MAX(state->requested, seq);
    if (!state->busy) {
        state->busy = true;
        board->busy[busy_count++] = marker;
        first_busy = board->busy[0];
    }
    if (holds) {
        hold.allowed = hold.active ? hold.allowed : ALLOWED_WHILE_HELD;
        hold.marker = marker;
        hold.seq = seq;
        hold.active = true;
    }
    pthread_mutex_unlock(&lock);
}

bool gw_marker_allowed(void)
{
    if (!atomic_load_explicit(&hold.active, memory_order_relaxed))
        return true;
    pthread_mutex_lock(&lock);
    if (shown(hold.marker) >= hold.seq)
        hold.active = false;
    bool allowed = !hold.active || hold.allowed > 0;
    hold.allowed -= hold.allowed > 0;
    pthread_mutex_unlock(&lock);
    return allowed;
}

__attribute__((noinline)) static void publish_progress(uint32_t skipped)
{
    pthread_mutex_lock(&lock);
    for (uint32_t i = busy_count; i-- > 0;) {
        uint32_t marker = board->busy[i];
        struct state *state = &board->states[marker];
        uint64_t seq = marker == skipped ? 0 : shown(marker);
        if (seq > state->seen) {
            state->seen = seq;
            gw_publish_progress(gw_process->segment->markers.queue[marker], seq);
        }
        if (state->seen >= state->requested) {
            state->busy = false;
            board->busy[i] = board->busy[--busy_count];
        }
    }
    first_busy = board->busy[0];
    pthread_mutex_unlock(&lock);
}

void gw_markers_look(uint32_t skipped)
{
    uint32_t count = atomic_load_explicit(&busy_count, memory_order_relaxed);
    if (GW_RARELY(count > 1 ||
                  (count == 1 && atomic_load_explicit(&first_busy, memory_order_relaxed) != skipped)))
        publish_progress(skipped);
}
