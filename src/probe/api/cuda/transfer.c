/* Copies and fills. */
#include "probe/api/cuda/cuda.h"

#include "probe/guard.h"

static uint64_t span_of(size_t pitch, size_t rows_a_slice, size_t width, size_t height, size_t depth)
{
    return width && height && depth ? ((depth - 1) * rows_a_slice + height - 1) * pitch + width : 0;
}

static uint64_t describe_end(struct gw_end *out, const struct gw_cu_end_3d *end,
                             const struct gw_cu_copy_3d *copy)
{
    if (end->type == GW_CU_MEMORYTYPE_ARRAY) {
        out->flags = GW_ADDRESS_ABSENT;
        return UINT64_MAX;
    }
    out->flags = end->type == GW_CU_MEMORYTYPE_HOST     ? GW_ADDRESS_SAID_HOST
                 : end->type == GW_CU_MEMORYTYPE_DEVICE ? GW_ADDRESS_SAID_DEVICE
                                                        : 0;
    out->address = end->type == GW_CU_MEMORYTYPE_HOST ? end->host : end->device;
    out->offset = (end->z * end->height + end->y) * end->pitch + end->x;
    return span_of(end->pitch, end->height, copy->width, copy->height, copy->depth);
}

/* Of two spans the shorter is recorded, so that neither end is said to reach further than it does. */
void gw_cu_describe_copy(struct gw_event *event, const struct gw_cu_copy_3d *copy)
{
    struct gw_transfer_event *body = (struct gw_transfer_event *)event;
    uint64_t to = describe_end(&body->to, &copy->to, copy),
             from = describe_end(&body->from, &copy->from, copy);
    body->size = GW_MIN(to, from) == UINT64_MAX ? 0 : GW_MIN(to, from);
    if (copy->height > 1 || copy->depth > 1)
        event->flags |= GW_STRIDED;
}

void gw_cu_describe_fill(struct gw_event *event, const struct gw_cu_fill_node *fill)
{
    struct gw_transfer_event *body = (struct gw_transfer_event *)event;
    body->to = (struct gw_end){.address = fill->to, .flags = GW_ADDRESS_SAID_DEVICE};
    body->from.flags = GW_ADDRESS_ABSENT;
    body->size = span_of(fill->pitch, 0, fill->width * fill->element_size, fill->height, 1);
    if (fill->height > 1)
        event->flags |= GW_STRIDED;
}

static void enqueue(struct gw_call *call)
{
    gw_cu_on_stream(call);
    gw_cu_mark_before(call, false);
}

/* How far each kind of copy waits: https://docs.nvidia.com/cuda/cuda-driver-api/api-sync-behavior.html */
static void enqueue_copy(struct gw_call *call)
{
    const struct gw_transfer_event *body = (const struct gw_transfer_event *)call->event;
    bool to_host = body->to.flags & GW_ADDRESS_SAID_HOST;
    if (gw_arg_at(call, 's'))
        call->event->flags |=
            body->to.flags & (GW_ADDRESS_SAID_DEVICE | GW_ADDRESS_ABSENT) ? 0 : GW_BLOCKS_IF_PAGEABLE;
    else if (to_host && body->size)
        call->event->flags |= GW_BLOCKS;
    else if (!(body->to.flags & body->from.flags & GW_ADDRESS_SAID_DEVICE))
        call->event->flags |= GW_MAY_BLOCK;
    enqueue(call);
}

static struct gw_end plain_end(const struct gw_call *call, const char *letters)
{
    static const uint32_t flags[] = {GW_ADDRESS_SAID_DEVICE, GW_ADDRESS_SAID_HOST, 0};
    size_t which = gw_arg_at(call, letters[0]) ? 0 : gw_arg_at(call, letters[1]) ? 1 : 2;
    return (struct gw_end){.address = gw_arg(call, letters[which]), .flags = flags[which]};
}

void gw_cu_copy(struct gw_call *call)
{
    struct gw_transfer_event *body = (struct gw_transfer_event *)call->event;
    body->to = plain_end(call, "DHT");
    body->from = plain_end(call, "dht");
    body->size = gw_arg(call, 'n');
    enqueue_copy(call);
}

static struct gw_cu_end_3d widen(const struct gw_cu_end_2d *end)
{
    return (struct gw_cu_end_3d){.x = end->x,
                                 .y = end->y,
                                 .type = end->type,
                                 .host = end->host,
                                 .device = end->device,
                                 .pitch = end->pitch};
}

void gw_cu_copy_2d(struct gw_call *call)
{
    struct gw_cu_copy_2d flat = {0};
    gw_guarded_copy(&flat, gw_arg_pointer(call, 'P'), sizeof flat);
    gw_cu_describe_copy(
        call->event, &(struct gw_cu_copy_3d){widen(&flat.from), widen(&flat.to), flat.width, flat.height, 1});
    enqueue_copy(call);
}

void gw_cu_copy_3d(struct gw_call *call)
{
    struct gw_cu_copy_3d copy = {0};
    gw_guarded_copy(&copy, gw_arg_pointer(call, 'P'), sizeof copy);
    gw_cu_describe_copy(call->event, &copy);
    enqueue_copy(call);
}

void gw_cu_fill(struct gw_call *call)
{
    gw_cu_describe_fill(call->event,
                        &(struct gw_cu_fill_node){.to = gw_arg(call, 'D'),
                                                  .pitch = gw_arg(call, 'i'),
                                                  .element_size = call->spec->variant,
                                                  .width = gw_arg(call, 'n'),
                                                  .height = gw_arg_at(call, 'r') ? gw_arg(call, 'r') : 1});
    enqueue(call);
}
