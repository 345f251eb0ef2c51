#include "model/model.h"

#include "model/unfinished.h"

const struct gw_event *gw_device_of(const struct gw_model *model, uint32_t device)
{
    return gw_defined(&model->definitions, GW_EV_DEVICE, device);
}

bool gw_device_has(const struct gw_model *model, uint32_t device, enum gw_event_flag flag)
{
    const struct gw_event *event = gw_device_of(model, device);
    return event && event->flags & flag;
}

void gw_for_each_arriving_use(const struct gw_model *model, const struct gw_arrival *arrival,
                              gw_use_fn *visit, void *data)
{
    gw_for_each_use(&model->definitions, arrival->event, GW_TYPED, visit, data);
    for (size_t i = 0; arrival->graph && i < arrival->graph->nodes.count; i++)
        gw_for_each_use(&model->definitions, gw_node_event(arrival->graph->nodes.items[i]), GW_TYPED, visit,
                        data);
}

/* A blocking call is told when it returns. A marker that showed while it waited did not order it. */
static bool finished_during(const struct gw_model *model, const struct gw_access *access,
                            const struct gw_event *call)
{
    if (!(call->flags & GW_BLOCKS) || gw_covers(&model->order.assumed, access->lane, access->seq))
        return false;
    for (const struct gw_mark *mark = model->marks; mark < model->marks + GW_COUNT(model->marks); mark++)
        if (mark->lane == access->lane && mark->from < access->seq && access->seq <= mark->to &&
            mark->told + call->overlap >= call->seq)
            return true;
    return false;
}

bool gw_is_ordered(const struct gw_model *model, const struct gw_access *earlier,
                   const struct gw_arrival *arrival)
{
    const struct gw_event *event = arrival->event;
    /* Two calls that overlapped in time may have reached the driver in either order. */
    if (earlier->seq + event->overlap >= event->seq ||
        (arrival->clock && gw_covers(arrival->clock, earlier->lane, earlier->seq)))
        return true;
    return gw_host_may_know(&model->order, earlier->lane, earlier->seq) &&
           !finished_during(model, earlier, event);
}

struct recording {
    struct gw_model *model;
    const struct gw_arrival *arrival;
    unsigned lane;
    bool pageable_destination;
};

static struct gw_access *place_for(struct gw_model *model, struct gw_allocation *allocation,
                                   const struct gw_access *fresh)
{
    size_t kept = 0;
    for (size_t i = 0; i < allocation->access_count; i++) {
        const struct gw_access *old = &allocation->accesses[i];
        bool replaced = old->lane == fresh->lane && old->address == fresh->address &&
                        old->size == fresh->size && old->writes == fresh->writes &&
                        !old->kernel == !fresh->kernel;
        bool evicted = i == 0 && allocation->access_count == GW_ACCESS_LIMIT;
        if (replaced || evicted || gw_host_may_know(&model->order, old->lane, old->seq))
            continue;
        if (kept != i)
            allocation->accesses[kept] = *old;
        kept++;
    }
    if (kept == allocation->access_capacity) {
        allocation->access_capacity = kept ? kept * 2 : 2;
        allocation->accesses =
            gw_must(realloc(allocation->accesses, allocation->access_capacity * sizeof *fresh));
    }
    allocation->access_count = kept + 1;
    return &allocation->accesses[kept];
}

static void note_transfer(struct gw_allocation *allocation, const struct gw_use *use)
{
    allocation->split = gw_splits(allocation, use->address, use->size);
    if (!allocation->first_part.size && use->size > GW_FLAG_SIZE && use->size < allocation->size) {
        allocation->first_part.address = use->address;
        allocation->first_part.size = use->size;
    }
}

static void record_use(const struct gw_use *use, void *data)
{
    struct recording *recording = data;
    struct gw_model *model = recording->model;
    const struct gw_arrival *arrival = recording->arrival;
    struct gw_allocation *allocation = gw_allocation_at(&model->memory, use->address);
    if (!allocation || allocation->freed) {
        recording->pageable_destination |= use->argument < 0 && use->writes;
        return;
    }
    if (use->argument < 0)
        note_transfer(allocation, use);
    bool host_sees = allocation->space == GW_SPACE_PINNED || allocation->space == GW_SPACE_REGISTERED ||
                     allocation->space == GW_SPACE_SHARED;
    bool polled = use->parameter && use->parameter->polled;
    if (host_sees && use->writes &&
        (use->argument < 0
             ? use->size <= GW_FLAG_SIZE
             : polled || allocation->space != GW_SPACE_SHARED || allocation->size <= GW_FLAG_SIZE))
        gw_clock_join(&model->order, &model->order.watched, arrival->clock);
    if (arrival->clock->opaque)
        return;
    struct gw_access access = {
        .seq = arrival->event->seq,
        .number = arrival->event->type == GW_EV_TRANSFER
                      ? 0
                      : ((const struct gw_launch_event *)arrival->event)->number,
        .address = use->address,
        .size = use->size,
        .gates = arrival->clock->gates,
        .site = gw_site_or(use->event->site, arrival->event->site),
        .queue = arrival->queue->id,
        .kernel = use->kernel ? use->kernel->id : 0,
        .argument = use->argument,
        .call = arrival->event->call,
        .lane = (uint8_t)recording->lane,
        .writes = use->writes,
        .vague = polled || use->event->flags & GW_STRIDED,
    };
    *place_for(model, allocation, &access) = access;
}

static void enqueue(struct gw_model *model, struct gw_queue *queue, const struct gw_event *event,
                    gw_arrival_fn *inspect, void *data)
{
    struct gw_order *order = &model->order;
    struct gw_clock scratch, *clock = gw_order_enter(order, queue, event, &scratch);
    struct gw_graph *graph =
        event->type == GW_EV_GRAPH_LAUNCH ? gw_graphs_hold(&model->graphs, event->subject) : NULL;
    struct gw_arrival arrival = {event, queue, clock, graph};
    struct recording recording = {model, &arrival, 0, false};
    bool opaque_graph = event->type == GW_EV_GRAPH_LAUNCH && gw_graph_is_opaque(graph);
    if (opaque_graph)
        gw_order_assume_all(order);
    if (inspect && event->type != GW_EV_BARRIER)
        inspect(&arrival, data);
    if (event->type != GW_EV_BARRIER && event->type != GW_EV_FREE) {
        struct gw_lane_place place = gw_order_take_lane(order, queue, clock, event->seq);
        recording.lane = place.lane;
        gw_for_each_arriving_use(model, &arrival, record_use, &recording);
        gw_unfinished_add(model, queue, event, graph, place, clock);
    }
    gw_order_finish_entry(order, queue, event, clock);
    if (opaque_graph)
        gw_order_assume_all(order);
    if (event->outcome != GW_OK)
        return;
    if (event->flags & GW_BLOCKS) {
        gw_order_host_saw(order, clock, event);
        gw_unfinished_sweep(model);
    } else if (event->flags & GW_MAY_BLOCK ||
               (event->flags & GW_BLOCKS_IF_PAGEABLE && recording.pageable_destination)) {
        gw_clock_join(order, &order->assumed, clock);
    }
}

static void apply_free(struct gw_model *model, struct gw_queue *queue, const struct gw_event *event,
                       gw_arrival_fn *inspect, void *data)
{
    if (event->flags & GW_FREE_WAITS)
        gw_order_assume_all(&model->order);
    if (queue && !(event->flags & GW_FREE_FORGET))
        enqueue(model, queue, event, inspect, data);
    else if (inspect)
        inspect(&(struct gw_arrival){.event = event}, data);
    gw_memory_free(&model->memory, (const struct gw_memory_event *)event);
    if (event->device) { /* the context is gone, and its work with it */
        gw_unfinished_forget_device(model, event->device);
        gw_order_host_saw_device(&model->order, event);
        gw_unfinished_sweep(model);
    }
}

static void apply_sync(struct gw_model *model, struct gw_queue *queue, const struct gw_event *event)
{
    if (event->wait_count)
        gw_order_host_saw_events(&model->order, event);
    else if (queue)
        gw_order_host_saw_queue(&model->order, queue, event);
    else if (event->device)
        gw_order_host_saw_device(&model->order, event);
    if (event->flags & GW_OPAQUE || !(event->wait_count || queue || event->device))
        gw_order_assume_all(&model->order);
    gw_unfinished_sweep(model);
}

static void apply_progress(struct gw_model *model, const struct gw_progress_event *event)
{
    for (size_t i = 0; i < event->count; i++) {
        struct gw_queue *queue = gw_map_get(&model->queues, event->reached[i].queue);
        model->progress_seq = event->head.seq;
        if (queue)
            gw_unfinished_reach(model, queue, event->reached[i].seq);
    }
}

static void define_queue(struct gw_model *model, const struct gw_event *event)
{
    if (gw_map_get(&model->queues, (uint32_t)event->subject))
        return;
    struct gw_queue *queue = gw_zeroed(sizeof *queue);
    queue->id = (uint32_t)event->subject;
    queue->device = event->device;
    queue->flags = event->flags;
    unsigned number = queue->flags & GW_DEFAULT_QUEUE ? 0 : ++model->queue_count;

    queue->lost_work = event->flags & GW_RESTORED;
    gw_map_set(&model->queues, queue->id, queue);
    model->names[queue->id % GW_COUNT(model->names)] = (struct gw_queue_name){
        queue->id, number, gw_equal(gw_note(event, "noun"), "stream"), queue->flags & GW_OUT_OF_ORDER};
    queue->name = model->names[queue->id % GW_COUNT(model->names)];
}

static void end_queue(struct gw_model *model, struct gw_queue *queue, const struct gw_event *event)
{
    if (event->flags & GW_MAY_BLOCK)
        gw_clock_join(&model->order, &model->order.assumed,
                      queue->flags & GW_OUT_OF_ORDER ? &queue->all : &queue->floor);
    queue->ended = true;
    if (!queue->listed)
        free(gw_map_remove(&model->queues, queue->id));
}

/* Whatever is still alive is sent again after the gap. */
static void apply_gap(struct gw_model *model, const struct gw_event *event)
{
    model->lost += event->subject;
    gw_order_assume_all(&model->order);
    gw_order_forget_events(&model->order);
    model->order.closed_gates = 0;
    gw_unfinished_forget(model);
    gw_memory_clear(&model->memory);
    gw_graphs_clear(&model->graphs);
    /* A wait for something unknown may have been among what was lost. */
    size_t cursor = 0;
    for (struct gw_queue *queue; (queue = gw_map_next(&model->queues, &cursor));)
        queue->floor.opaque = queue->all.opaque = true;
}

static void apply_work(struct gw_model *model, const struct gw_event *event, gw_arrival_fn *inspect,
                       void *data)
{
    struct gw_queue *queue = gw_map_get(&model->queues, event->queue);
    if (gw_is_launch(event))
        model->launches++;
    if (queue) {
        enqueue(model, queue, event, inspect, data);
    } else {
        gw_order_assume_all(&model->order);
        gw_order_forget_event(&model->order, event->signal);
    }
}

static void apply_success(struct gw_model *model, const struct gw_event *event, gw_arrival_fn *inspect,
                          void *data)
{
    struct gw_queue *queue = gw_map_get(&model->queues, event->queue);
    switch (event->type) {
    case GW_EV_ALLOC:
        gw_memory_allocate(&model->memory, (const struct gw_memory_event *)event);
        break;
    case GW_EV_FREE:
        apply_free(model, queue, event, inspect, data);
        break;
    case GW_EV_LAUNCH:
    case GW_EV_TRANSFER:
    case GW_EV_GRAPH_LAUNCH:
    case GW_EV_BARRIER:
        apply_work(model, event, inspect, data);
        break;
    case GW_EV_GRAPH_RESET:
        gw_graphs_reset(&model->graphs, event->subject);
        break;
    case GW_EV_SYNC:
        apply_sync(model, queue, event);
        break;
    case GW_EV_PROGRESS:
        apply_progress(model, (const struct gw_progress_event *)event);
        break;
    case GW_EV_GATE:
        gw_order_add_gate(&model->order, event->signal);
        break;
    case GW_EV_GATE_OPEN:
        gw_order_open_gate(&model->order, event->subject);
        break;
    case GW_EV_EVENT_END:
        gw_order_forget_event(&model->order, event->subject);
        break;
    case GW_EV_QUEUE_END:
        if (queue)
            end_queue(model, queue, event);
        break;
    case GW_EV_UNKNOWN_ORDER:
        gw_order_assume_all(&model->order);
        gw_order_forget_event(&model->order, event->signal);
        break;
    case GW_EV_HOST_MAP:
        gw_memory_add_host_map(&model->memory, (const struct gw_host_map_event *)event);
        break;
    case GW_EV_GAP:
        apply_gap(model, event);
        break;
    default:
        break;
    }
}

void gw_model_apply(struct gw_model *model, const struct gw_event *event, gw_arrival_fn *inspect, void *data)
{
    if (event->type == GW_EV_QUEUE)
        define_queue(model, event);
    else if (gw_is_definition(event))
        gw_define(&model->definitions, event);
    else if (event->flags & GW_IN_GRAPH)
        gw_graphs_set_node(&model->graphs, event);
    else if (event->outcome == GW_OK)
        apply_success(model, event, inspect, data);
    else if (event->outcome == GW_UNDER_WAY && (event->type == GW_EV_LAUNCH || event->type == GW_EV_TRANSFER))
        apply_work(model, event, inspect, data); /* it may have started before its call returned */
    else if (gw_is_refusal(event) && event->type == GW_EV_FREE)
        gw_memory_undo_free(&model->memory, (const struct gw_memory_event *)event);
}

void gw_model_free(struct gw_model *model)
{
    gw_unfinished_forget(model);
    gw_list_clear(&model->busy_queues, NULL);
    gw_map_clear(&model->queues, free);
    gw_graphs_clear(&model->graphs);
    gw_order_free(&model->order);
    gw_memory_clear(&model->memory);
    gw_definitions_free(&model->definitions);
}
