#include "record/history.h"

#define FIRST_SIZE (512 * GW_KIB)
#define HALF_SIZE (2 * GW_MIB) /* the last calls fill between one and two of these */

static void drop_older(struct gw_history *history)
{
    for (size_t at = 0; at < history->older.size;) {
        const struct gw_event *event = (const struct gw_event *)(history->older.bytes + at);
        /* Queues come and go without end; the other definitions are bounded where they are made. */
        if (gw_is_definition(event) && (event->type != GW_EV_QUEUE || history->defined.size < HALF_SIZE))
            gw_buffer_add(&history->defined, event, event->size);
        else
            history->dropped += event->type == GW_EV_GAP ? event->subject : 1;
        at += event->size;
    }
    struct gw_buffer emptied = history->older;
    emptied.size = 0;
    history->older = history->newer;
    history->newer = emptied;
}

void gw_history_add(struct gw_history *history, const struct gw_event *event)
{
    if (history->newer.size + event->size >= HALF_SIZE)
        drop_older(history);
    gw_buffer_add(history->first.size < FIRST_SIZE ? &history->first : &history->newer, event, event->size);
}

void gw_history_write(const struct gw_history *history, struct gw_buffer *out)
{
    struct gw_event gap = {.size = sizeof gap, .type = GW_EV_GAP, .subject = history->dropped};
    gw_buffer_add(out, history->first.bytes, history->first.size);
    gw_buffer_add(out, history->defined.bytes, history->defined.size);
    gw_buffer_add(out, &gap, history->dropped ? sizeof gap : 0);
    gw_buffer_add(out, history->older.bytes, history->older.size);
    gw_buffer_add(out, history->newer.bytes, history->newer.size);
}

void gw_history_free(struct gw_history *history)
{
    gw_buffer_free(&history->first);
    gw_buffer_free(&history->defined);
    gw_buffer_free(&history->older);
    gw_buffer_free(&history->newer);
}
