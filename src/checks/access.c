#include "checks/access.h"

#include "checks/describe.h"

const struct gw_kernel *gw_access_kernel(const struct gw_context *context, const struct gw_access *access)
{
    return gw_map_get(&context->model.definitions.kernels, access->kernel);
}

struct gw_words gw_access_words(const struct gw_context *context, const struct gw_access *access)
{
    const struct gw_kernel *kernel = gw_access_kernel(context, access);
    struct gw_words queue = gw_queue_words(context, access->queue);
    if (!kernel)
        return gw_words("%s on %s", gw_call_words(context, &(struct gw_event){.call = access->call}).text,
                        queue.text);
    return gw_words("kernel `%s` (launch %s on %s)", gw_short_name(kernel->name).text,
                    gw_count_words(access->number).text, queue.text);
}

bool gw_access_is_held(const struct gw_context *context, const struct gw_access *access,
                       const struct gw_arrival *arrival)
{
    return access->gates & context->model.order.closed_gates & ~(arrival->clock ? arrival->clock->gates : 0);
}

bool gw_host_may_order(const struct gw_context *context, const struct gw_access *access,
                       const struct gw_arrival *arrival)
{
    return arrival->clock && arrival->clock->gates & context->model.order.closed_gates & ~access->gates;
}

bool gw_access_may_be_polled(const struct gw_context *context, const struct gw_access *access)
{
    const struct gw_order *order = &context->model.order;
    return gw_covers(&order->watched, access->lane, access->seq) && !(access->gates & order->closed_gates);
}
