/* Which unfinished work may have been running, when one queue waits for another. */
#include "unit.h"

#include "model/unfinished.h"

enum {
    WAITING = 1,
    OTHER = 2,
    READY = 7,
};

static union gw_event_room room;
static struct gw_model model;
static uint64_t last_seq;

static uint64_t send_event(void)
{
    room.head.seq = ++last_seq;
    gw_model_apply(&model, &room.head, NULL, NULL);
    return last_seq;
}

static struct gw_event *start_on(uint32_t queue, enum gw_event_type type)
{
    struct gw_event *event = gw_event_start(&room, type);
    event->queue = queue;
    event->device = 1;
    return event;
}

static uint64_t launch(uint32_t queue, uint32_t flags)
{
    start_on(queue, GW_EV_LAUNCH)->flags = flags;
    return send_event();
}

static void reach(uint32_t queue, uint64_t seq)
{
    struct gw_progress_event *event = gw_event_start(&room, GW_EV_PROGRESS);
    *(struct gw_progress *)gw_event_extend(&event->head, sizeof *event->reached) =
        (struct gw_progress){.seq = seq, .queue = queue};
    event->count = 1;
    send_event();
}

/* Leaves one launch unfinished on OTHER, and returns it. Whether the earlier launch on WAITING is seen to
 * finish before that one is queued, or after, decides whether the two queues come to share a lane. */
static uint64_t set_up(bool seen_early, bool waits)
{
    gw_model_free(&model);
    model = (struct gw_model){0};
    for (uint32_t queue = WAITING; queue <= OTHER; queue++) {
        start_on(0, GW_EV_QUEUE)->subject = queue;
        send_event();
    }
    uint64_t first = launch(WAITING, GW_MARKED_AFTER);
    if (seen_early)
        reach(WAITING, first);
    uint64_t producer = launch(OTHER, GW_MARKED_AFTER);
    if (!seen_early)
        reach(WAITING, first);
    start_on(OTHER, GW_EV_BARRIER)->signal = READY;
    send_event();
    if (waits) {
        gw_event_add_wait(start_on(WAITING, GW_EV_BARRIER), READY);
        send_event();
    }
    return producer;
}

static void assert_running(size_t count, uint64_t among)
{
    struct gw_list running = {0};
    gw_list_running(&model, 0, &running);
    bool found = false;
    for (size_t i = 0; i < running.count; i++)
        found |= ((const struct gw_work *)running.items[i])->event->seq == among;
    assert_int_equal(running.count, count);
    assert_true(found);
    gw_list_clear(&running, NULL);
}

TEST(work_that_waits_for_unfinished_work_has_not_begun)
{
    for (int seen_early = 0; seen_early < 2; seen_early++) {
        uint64_t producer = set_up(seen_early, true);
        uint64_t consumer = launch(WAITING, 0);
        launch(WAITING, GW_MARKED_AFTER);
        assert_running(1, producer);
        reach(OTHER, producer);
        assert_running(2, consumer);
    }
}

TEST(work_that_waits_for_nothing_may_have_begun)
{
    for (int seen_early = 0; seen_early < 2; seen_early++) {
        set_up(seen_early, false);
        assert_running(2, launch(WAITING, GW_MARKED_AFTER));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(work_that_waits_for_unfinished_work_has_not_begun),
        cmocka_unit_test(work_that_waits_for_nothing_may_have_begun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
