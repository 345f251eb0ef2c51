#include "record/event.h"

#include <stdlib.h>

static size_t fixed_size(unsigned type)
{
    switch (type) {
    case GW_EV_PROCESS:
        return sizeof(struct gw_process_event);
    case GW_EV_MODULE:
        return sizeof(struct gw_module_event);
    case GW_EV_SITE:
        return sizeof(struct gw_site_event);
    case GW_EV_QUEUE:
        return sizeof(struct gw_queue_event);
    case GW_EV_SET_ARG:
        return sizeof(struct gw_set_arg_event);
    case GW_EV_ALLOC:
    case GW_EV_FREE:
        return sizeof(struct gw_memory_event);
    case GW_EV_LAUNCH:
    case GW_EV_GRAPH_LAUNCH:
        return sizeof(struct gw_launch_event);
    case GW_EV_TRANSFER:
        return sizeof(struct gw_transfer_event);
    case GW_EV_PROGRESS:
        return sizeof(struct gw_progress_event);
    case GW_EV_HOST_MAP:
        return sizeof(struct gw_host_map_event);
    case GW_EV_CRASH:
        return sizeof(struct gw_crash_event);
    case GW_EV_EXIT:
        return sizeof(struct gw_exit_event);
    default:
        return sizeof(struct gw_event);
    }
}

void *gw_event_start(union gw_event_room *room, enum gw_event_type type)
{
    room->head = (struct gw_event){0};
    gw_event_retype(&room->head, type);
    return room;
}

void gw_event_retype(struct gw_event *event, enum gw_event_type type)
{
    size_t size = fixed_size(type);
    memset(event + 1, 0, size - sizeof *event);
    event->type = (uint8_t)type;
    event->size = (uint16_t)size;
    event->waits_at = event->wait_count = event->notes_at = 0;
}

void *gw_event_extend(struct gw_event *event, size_t size)
{
    size_t padded = gw_round8(size);
    if (size > GW_EVENT_MAX || event->size + padded > GW_EVENT_MAX)
        return NULL;
    char *at = (char *)event + event->size;
    if (padded != size)
        memset(at + padded - 8, 0, 8);
    event->size = (uint16_t)(event->size + padded);
    return at;
}

bool gw_event_add_wait(struct gw_event *event, uint64_t handle)
{
    if (!event->wait_count)
        event->waits_at = event->size;
    uint64_t *at = event->notes_at ? NULL : gw_event_extend(event, sizeof handle);
    if (at) {
        *at = handle;
        event->wait_count++;
    }
    return at != NULL;
}

void gw_event_note(struct gw_event *event, const char *key, const char *value)
{
    size_t key_size = strlen(key), room = GW_EVENT_MAX - event->size;
    if (!value || room < key_size + 2)
        return;
    size_t value_size = strnlen(value, room - key_size - 2);
    if (!event->notes_at)
        event->notes_at = event->size;
    char *at = mempcpy(gw_event_extend(event, key_size + value_size + 2), key, key_size);
    *at++ = '=';
    *(char *)mempcpy(at, value, value_size) = '\0';
}

void gw_event_note_number(struct gw_event *event, const char *key, uint64_t value)
{
    char digits[24], *at = digits + sizeof digits;
    *--at = '\0';
    do
        *--at = (char)('0' + value % 10);
    while (value /= 10);
    gw_event_note(event, key, at);
}

static bool array_fits(const struct gw_event *event, uint64_t count, size_t item_size)
{
    return count <= (event->size - fixed_size(event->type)) / item_size;
}

static bool arguments_fit(const struct gw_launch_event *launch)
{
    if (!array_fits(&launch->head, launch->arg_count, sizeof *launch->args))
        return false;
    size_t end = gw_launch_values_at(launch->arg_count);
    for (uint32_t i = 0; i < launch->arg_count; i++)
        end += gw_round8(launch->args[i].size);
    return end <= launch->head.size;
}

static bool body_valid(const struct gw_event *event)
{
    const void *body = event;
    switch (event->type) {
    case GW_EV_SITE:
        return array_fits(event, ((const struct gw_site_event *)body)->count, sizeof(uint64_t));
    case GW_EV_PROGRESS:
        return array_fits(event, ((const struct gw_progress_event *)body)->count, sizeof(struct gw_progress));
    case GW_EV_HOST_MAP:
        return array_fits(event, ((const struct gw_host_map_event *)body)->count,
                          sizeof(struct gw_host_range));
    case GW_EV_LAUNCH:
        return arguments_fit(body);
    case GW_EV_ALLOC:
    case GW_EV_FREE:
        return ((const struct gw_memory_event *)body)->space < GW_SPACE_COUNT;
    default:
        return true;
    }
}

bool gw_event_valid(const struct gw_event *event, size_t available)
{
    if (available < sizeof *event || event->size > GW_MIN(available, GW_EVENT_MAX) || event->size % 8 ||
        event->size < fixed_size(event->type))
        return false;
    if (event->waits_at % 8 || event->waits_at + event->wait_count * sizeof(uint64_t) > event->size)
        return false;
    if (event->notes_at && (event->notes_at >= event->size || ((const char *)event)[event->size - 1]))
        return false;
    return body_valid(event);
}

const char *gw_next_note(const struct gw_event *event, const char *key, const char *after)
{
    if (!event || !event->notes_at)
        return NULL;
    const char *end = (const char *)event + event->size;
    const char *at = after ? after + strlen(after) : (const char *)event + event->notes_at;
    for (size_t length = strlen(key); at < end; at += strlen(at) + 1)
        if (strncmp(at, key, length) == 0 && at[length] == '=')
            return at + length + 1;
    return NULL;
}

const char *gw_note(const struct gw_event *event, const char *key)
{
    return gw_next_note(event, key, NULL);
}

uint64_t gw_note_number(const struct gw_event *event, const char *key)
{
    const char *value = gw_note(event, key);
    return value ? strtoull(value, NULL, 10) : 0;
}
