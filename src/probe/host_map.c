#include "probe/host_map.h"

#include "probe/publish.h"

#include <stdio.h>
#include <stdlib.h>

static bool holds_a_stack(const struct gw_host_range *range)
{
    for (const struct gw_thread *thread = gw_threads(); thread; thread = thread->next)
        if (thread->in_use && thread->stack_high > range->start && thread->stack_high <= range->end)
            return true;
    return false;
}

/* False for what a kernel could never be given by mistake: reservations and the driver's own mappings. */
static bool parse_range(const char *line, struct gw_host_range *range)
{
    char *at;
    range->start = strtoull(line, &at, 16);
    range->end = strtoull(at + (*at == '-'), &at, 16);
    if (!gw_starts_with(at, " r") || strstr(at, "/memfd:gpuwhy") ||
        (strstr(at, " /dev/") && !strstr(at, "/dev/shm/")))
        return false;
    range->kind = strstr(at, "[stack]") || holds_a_stack(range) ? GW_HOST_STACK
                  : strchr(at, '/')                             ? GW_HOST_FILE
                                                                : GW_HOST_HEAP;
    return true;
}

void gw_host_map_publish(struct gw_thread *thread)
{
    FILE *maps = fopen("/proc/self/maps", "re");
    if (!maps)
        return;
    struct gw_host_map_event *event = gw_event_start(&thread->aside, GW_EV_HOST_MAP);
    char *line = NULL;
    size_t capacity = 0;
    struct gw_host_range range;
    while (getline(&line, &capacity, maps) > 0) {
        if (!parse_range(line, &range))
            continue;
        struct gw_host_range *last = event->count ? &event->ranges[event->count - 1] : NULL;
        if (last && last->end == range.start && last->kind == range.kind) {
            last->end = range.end;
            continue;
        }
        while (!gw_event_extend(&event->head, sizeof range)) {
            gw_publish_now(&event->head);
            gw_event_start(&thread->aside, GW_EV_HOST_MAP);
        }
        event->ranges[event->count++] = range;
    }
    gw_publish_now(&event->head);
    free(line);
    fclose(maps);
}
