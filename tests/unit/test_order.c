/* Holds the model's clocks against the transitive closure of the ordering rules, on random programs. */
#include "unit.h"

#include "model/model.h"

enum {
    MAX_STEPS = 400,
    MAX_QUEUES = 150,
    DEVICES = 2,
    HANDLES = 12,
};

struct recipe {
    unsigned programs, steps, queues;
    unsigned sync_percent;
    bool out_of_order;
    bool gaps;  /* some events do not reach the model */
    bool exact; /* what the rules leave unordered, the model must too */
};

struct set {
    bool has[MAX_STEPS];
};

struct step {
    struct set done; /* this step and all that come before it */
    uint32_t queue, flags;
    bool modelled_work;
    struct gw_access access;
};

struct program {
    const struct recipe *recipe;
    unsigned number, count;
    uint64_t seed, seq;
    struct gw_model model;
    struct gw_queue queues[MAX_QUEUES + 1];
    struct step steps[MAX_STEPS];
    const struct step *signaller[HANDLES + 1];
    struct set host; /* what the host has waited for */
    uint64_t ordered, unordered;
};

static union gw_event_room room;

static bool chance(struct program *program, unsigned percent)
{
    return random_below(&program->seed, 100) < percent;
}

static uint32_t pick(struct program *program, unsigned count)
{
    return 1 + random_below(&program->seed, count);
}

static void unite(struct set *into, const struct set *from)
{
    for (size_t i = 0; i < MAX_STEPS; i++)
        into->has[i] |= from->has[i];
}

static void compare(const struct gw_arrival *arrival, void *data)
{
    struct program *program = data;
    for (unsigned i = 0; i < program->count; i++) {
        if (!program->steps[i].modelled_work)
            continue;
        bool truly = program->steps[program->count].done.has[i];
        bool said = gw_is_ordered(&program->model, &program->steps[i].access, arrival);
        REQUIRE(said == truly || (said && !program->recipe->exact),
                "program %u: steps %u and %u are wrongly called %s", program->number, i, program->count,
                said ? "ordered" : "unordered");
        program->ordered += truly;
        program->unordered += !said;
    }
}

/* Returns false if the event fell into a gap. */
static bool send_event(struct program *program)
{
    bool lost = program->recipe->gaps && room.head.type != GW_EV_QUEUE && chance(program, 3);
    if (lost)
        ((struct gw_event *)gw_event_start(&room, GW_EV_GAP))->subject = 1;
    room.head.seq = ++program->seq;
    gw_model_apply(&program->model, &room.head, compare, program);
    return !lost;
}

static void add_queue(struct program *program, uint32_t id)
{
    struct gw_queue *queue = &program->queues[id];
    queue->device = id <= DEVICES ? id : pick(program, DEVICES);
    if (id <= DEVICES && chance(program, 70))
        queue->flags = GW_DEFAULT_QUEUE;
    else if (chance(program, 50))
        queue->flags =
            program->recipe->out_of_order && chance(program, 70) ? GW_OUT_OF_ORDER : GW_JOINS_DEFAULT;
    struct gw_event *event = gw_event_start(&room, GW_EV_QUEUE);
    event->subject = id;
    event->device = queue->device;
    event->flags = queue->flags;
    send_event(program);
}

static bool joined_by_default(const struct gw_queue *a, const struct gw_queue *b)
{
    return a->device == b->device && a->flags & GW_DEFAULT_QUEUE && b->flags & GW_JOINS_DEFAULT;
}

static bool queues_order(const struct program *program, const struct step *earlier, const struct step *later)
{
    const struct gw_queue *a = &program->queues[earlier->queue], *b = &program->queues[later->queue];
    if (a != b)
        return joined_by_default(a, b) || joined_by_default(b, a);
    return !(a->flags & GW_OUT_OF_ORDER) || earlier->flags & GW_BEFORE_ALL || later->flags & GW_AFTER_ALL;
}

static void add_waits(struct program *program, struct set *done)
{
    do {
        uint32_t handle = pick(program, HANDLES);
        if (program->signaller[handle]) {
            gw_event_add_wait(&room.head, handle);
            unite(done, &program->signaller[handle]->done);
        }
    } while (chance(program, 30));
}

static void add_queued_step(struct program *program)
{
    struct step *step = &program->steps[program->count];
    bool barrier = chance(program, 30);
    step->queue = pick(program, program->recipe->queues);
    if (barrier && program->queues[step->queue].flags & GW_OUT_OF_ORDER)
        step->flags = (chance(program, 50) ? GW_AFTER_ALL : 0) | (chance(program, 50) ? GW_BEFORE_ALL : 0);
    else if (!barrier && chance(program, program->recipe->sync_percent))
        step->flags = GW_BLOCKS;

    struct gw_event *event = gw_event_start(&room, barrier ? GW_EV_BARRIER : GW_EV_TRANSFER);
    event->queue = step->queue;
    event->device = program->queues[step->queue].device;
    event->flags = step->flags;
    step->done = program->host;
    step->done.has[program->count] = true;
    for (const struct step *earlier = program->steps; earlier < step; earlier++)
        if (queues_order(program, earlier, step))
            unite(&step->done, &earlier->done);
    if (chance(program, 40))
        add_waits(program, &step->done);
    if (chance(program, 50))
        program->signaller[event->signal = pick(program, HANDLES)] = step;

    step->modelled_work = send_event(program) && !barrier;
    const struct gw_queue *modelled = gw_map_get(&program->model.queues, step->queue);
    step->access = (struct gw_access){.seq = program->seq, .lane = (uint8_t)modelled->lane};
    if (step->flags & GW_BLOCKS)
        unite(&program->host, &step->done);
    program->count++;
}

/* Waits for some events, for a queue or for a device. */
static void add_sync(struct program *program)
{
    struct gw_event *event = gw_event_start(&room, GW_EV_SYNC);
    if (chance(program, 50))
        add_waits(program, &program->host);
    if (!event->wait_count && chance(program, 80))
        event->queue = pick(program, program->recipe->queues);
    else if (!event->wait_count)
        event->device = pick(program, DEVICES);
    for (const struct step *step = program->steps; step < program->steps + program->count; step++) {
        const struct gw_queue *queue = &program->queues[step->queue];
        if (step->queue == event->queue || queue->device == event->device ||
            joined_by_default(&program->queues[event->queue], queue))
            unite(&program->host, &step->done);
    }
    send_event(program);
}

/* Returns the most lanes that a program needed. */
static unsigned run_programs(const struct recipe *recipe)
{
    static struct program program;
    uint64_t ordered = 0, unordered = 0;
    unsigned lanes = 0;
    for (unsigned number = 0; number < recipe->programs; number++) {
        memset(&program, 0, sizeof program);
        program.recipe = recipe;
        program.seed = program.number = number;
        for (uint32_t id = 1; id <= recipe->queues; id++)
            add_queue(&program, id);
        while (program.count < recipe->steps) {
            if (chance(&program, recipe->sync_percent))
                add_sync(&program);
            add_queued_step(&program);
        }
        ordered += program.ordered;
        unordered += program.unordered;
        lanes = GW_MAX(lanes, program.model.order.lanes);
        gw_model_free(&program.model);
    }
    assert_true(ordered > 1000 && unordered > 1000);
    return lanes;
}

TEST(exact_for_long_programs_on_a_few_queues)
{
    run_programs(&(struct recipe){200, MAX_STEPS, 6, .sync_percent = 2, .exact = true});
}

TEST(exact_for_out_of_order_queues_while_lanes_last)
{
    run_programs(&(struct recipe){2000, GW_LANES, 5, .sync_percent = 5, .out_of_order = true, .exact = true});
}

TEST(never_unordered_for_want_of_lanes)
{
    struct recipe recipe = {200, MAX_STEPS, MAX_QUEUES, .sync_percent = 1, .out_of_order = true};
    assert_int_equal(run_programs(&recipe), GW_LANES);
}

TEST(never_unordered_for_want_of_events)
{
    run_programs(&(struct recipe){500, 150, 6, .sync_percent = 5, .out_of_order = true, .gaps = true});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exact_for_long_programs_on_a_few_queues),
        cmocka_unit_test(exact_for_out_of_order_queues_while_lanes_last),
        cmocka_unit_test(never_unordered_for_want_of_lanes),
        cmocka_unit_test(never_unordered_for_want_of_events),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
