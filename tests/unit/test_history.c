#include "unit.h"

#include "record/history.h"

struct tally {
    uint64_t events, kernels, gaps, lost, first, last;
    size_t bytes;
};

/* Adds events 1 to `count`, of which each `period`th has the type `rare`, and reads back what is kept. */
static struct tally keep(uint64_t count, uint64_t period, enum gw_event_type rare)
{
    struct gw_history history = {0};
    for (uint64_t seq = 1; seq <= count; seq++) {
        struct gw_event event = {.size = sizeof event,
                                 .type = (uint8_t)(seq % period ? GW_EV_CALL : rare),
                                 .seq = seq,
                                 .subject = 5};
        struct gw_queue_event queue = {event, 0};
        queue.head.size = sizeof queue;
        gw_history_add(&history, event.type == GW_EV_QUEUE ? &queue.head : &event);
    }
    struct gw_buffer out = {0};
    gw_history_write(&history, &out);
    struct tally tally = {.bytes = out.size};
    for (size_t at = 0; at < out.size;) {
        const struct gw_event *event = (const struct gw_event *)(out.bytes + at);
        assert_true(gw_event_valid(event, out.size - at));
        at += event->size;
        if (event->type == GW_EV_GAP) {
            tally.gaps++;
            tally.lost += event->subject;
            continue;
        }
        assert_true(event->seq > tally.last);
        tally.events++;
        tally.kernels += event->type == GW_EV_KERNEL;
        tally.first = tally.first ? tally.first : event->seq;
        tally.last = event->seq;
    }
    gw_buffer_free(&out);
    gw_history_free(&history);
    return tally;
}

TEST(a_short_run_is_kept_whole)
{
    assert_int_equal(keep(0, 1, GW_EV_CALL).bytes, 0);
    struct tally tally = keep(30000, 100, GW_EV_KERNEL);
    assert_int_equal(tally.events, 30000);
    assert_int_equal(tally.gaps, 0);
}

TEST(a_long_run_keeps_its_ends_and_definitions_and_counts_the_rest)
{
    struct tally tally = keep(1000000, 1000, GW_EV_KERNEL);
    assert_int_equal(tally.first, 1);
    assert_int_equal(tally.last, 1000000);
    assert_int_equal(tally.kernels, 1000);
    assert_int_equal(tally.gaps, 1);
    assert_int_equal(tally.events + tally.lost, 1000000);
    assert_in_range(tally.bytes, 2 * GW_MIB, 5 * GW_MIB);
}

TEST(a_dropped_gap_still_counts_what_it_lost)
{
    struct tally tally = keep(1000000, 1000, GW_EV_GAP);
    assert_int_equal(tally.events + tally.lost, 1000000 - 1000 + 1000 * 5);
}

TEST(queues_made_without_end_do_not_grow_it)
{
    struct tally tally = keep(1000000, 1, GW_EV_QUEUE);
    assert_int_equal(tally.events + tally.lost, 1000000);
    assert_true(tally.bytes < 7 * GW_MIB);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_short_run_is_kept_whole),
        cmocka_unit_test(a_long_run_keeps_its_ends_and_definitions_and_counts_the_rest),
        cmocka_unit_test(a_dropped_gap_still_counts_what_it_lost),
        cmocka_unit_test(queues_made_without_end_do_not_grow_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
