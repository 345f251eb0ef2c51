/* Allocations, frees, and what an address is. */
#include "probe/api/cuda/cuda.h"

#include "probe/guard.h"
#include "probe/markers/board.h"

#include <unistd.h>

#define PINNED (1U << 8) /* beside the address flags */

struct gw_address_cache {
    struct {
        uint64_t address;
        uint32_t epoch, flags;
    } entries[256];
};

GW_PER_PROCESS static _Atomic uint32_t epoch;

void gw_cu_memory_changed(void)
{
    atomic_fetch_add_explicit(&epoch, 1, memory_order_relaxed);
}

GW_COLD static uint32_t ask_driver(struct gw_call *call, uint64_t address)
{
    int attribute = GW_CU_POINTER_ATTRIBUTE_MEMORY_TYPE;
    uint64_t type = 0;
    void *result = &type;
    /* Unlike its singular, this succeeds for any address, and still works after a fault. */
    if (GW_CU(call, cuPointerGetAttributes, 1, &attribute, &result, address) == 0 && type)
        return type == GW_CU_MEMORYTYPE_HOST ? PINNED : GW_ADDRESS_DEVICE;
    return GW_ADDRESS_UNKNOWN | (gw_readable(address) ? GW_ADDRESS_HOST : 0);
}

uint8_t gw_cu_address_flags(struct gw_call *call, uint64_t address)
{
    return (uint8_t)ask_driver(call, address);
}

/* Sizes and offsets must not cost a query each. Below 4 GiB the only likely host memory is a
 * program that is not position-independent, and its heap. */
static bool could_be_pointer(uint64_t value)
{
    return value >> 32 ? value >> 47 == 0
                       : value >= 4 * GW_MIB && value < (uintptr_t)sbrk(0) && (uintptr_t)sbrk(0) >> 32 == 0;
}

bool gw_cu_inspect_arguments(struct gw_call *call)
{
    struct gw_address_cache *cache = call->thread->addresses;
    if (!cache && !(cache = call->thread->addresses = gw_pages(sizeof *cache)))
        return false;
    struct gw_launch_event *launch = (struct gw_launch_event *)call->event;
    const uint64_t *value = (const uint64_t *)((char *)launch + gw_launch_values_at(launch->arg_count));
    uint32_t now = atomic_load_explicit(&epoch, memory_order_relaxed), all = 0;
    for (struct gw_arg *arg = launch->args; arg < launch->args + launch->arg_count; arg++) {
        if (arg->size == 8 && could_be_pointer(*value)) {
            size_t at = gw_mix(0, *value) % GW_COUNT(cache->entries);
            if (cache->entries[at].address != *value || cache->entries[at].epoch != now) {
                cache->entries[at].address = *value;
                cache->entries[at].epoch = now;
                cache->entries[at].flags = ask_driver(call, *value);
            }
            arg->flags = (uint8_t)cache->entries[at].flags;
            all |= cache->entries[at].flags;
        }
        value += gw_round8(arg->size) / 8;
    }
    return all & PINNED;
}

void gw_cu_alloc(struct gw_call *call)
{
    struct gw_memory_event *event = (struct gw_memory_event *)call->event;
    event->address = gw_arg(call, 'p');
    event->size = gw_arg(call, 'n') * (gw_arg_at(call, 'r') ? gw_arg(call, 'r') : 1);
    event->space = call->spec->variant;
    if (gw_arg_at(call, 's'))
        gw_cu_on_stream(call);
}

void gw_cu_allocated(struct gw_call *call)
{
    struct gw_memory_event *event = (struct gw_memory_event *)call->event;
    const struct gw_cu_context *context = call->event->device ? NULL : gw_cu_context(call, NULL);
    if (context)
        call->event->device = context->id;
    if (gw_arg(call, 'o'))
        event->address = *(const uint64_t *)gw_arg_pointer(call, 'o');
    if (gw_arg(call, 'I'))
        event->size = *(const size_t *)gw_arg_pointer(call, 'I') * gw_arg(call, 'r');
    gw_cu_memory_changed();
    /* A graph's own memory comes and goes with each launch of it, so it is not followed. */
    if (call->own.captured) {
        call->own.captured = false;
        call->event->type = GW_EV_FREE;
        call->event->flags = GW_FREE_FORGET;
        call->event->queue = call->event->device = 0;
    }
}

void gw_cu_free(struct gw_call *call)
{
    struct gw_memory_event *event = (struct gw_memory_event *)call->event;
    event->address = gw_arg(call, 'p');
    event->size = gw_arg(call, 'n');
    if (call->spec->flags & GW_SPEC_BLOCKING)
        call->event->flags = GW_FREE_WAITS;
    else if (gw_arg_at(call, 's') &&
             (!gw_cu_use_stream(call, gw_arg_pointer(call, 's')) || call->own.captured))
        call->event->flags = GW_FREE_FORGET;
    if (!call->event->flags)
        gw_markers_look(GW_NO_MARKER);
    call->own.captured = false;
    call->event->device = 0;
    gw_call_publish_early(call);
}

void gw_cu_freed(struct gw_call *call)
{
    (void)call;
    gw_cu_memory_changed();
}
