#include "base/map.h"

#include <stdlib.h>

static size_t home_of(const struct gw_map *map, uint64_t key)
{
    return gw_mix(0, key) & (map->capacity - 1);
}

static size_t place_of(const struct gw_map *map, uint64_t key)
{
    size_t at = home_of(map, key);
    while (map->entries[at].value && map->entries[at].key != key)
        at = (at + 1) & (map->capacity - 1);
    return at;
}

static bool grow(struct gw_map *map)
{
    struct gw_map larger = {.capacity = map->capacity ? map->capacity * 2 : 16, .count = map->count};
    larger.entries = calloc(larger.capacity, sizeof *larger.entries);
    if (!larger.entries)
        return false;
    for (size_t i = 0; i < map->capacity; i++)
        if (map->entries[i].value)
            larger.entries[place_of(&larger, map->entries[i].key)] = map->entries[i];
    free(map->entries);
    map->entries = larger.entries;
    map->capacity = larger.capacity;
    return true;
}

void *gw_map_get(const struct gw_map *map, uint64_t key)
{
    return map->count ? map->entries[place_of(map, key)].value : NULL;
}

bool gw_map_put(struct gw_map *map, uint64_t key, void *value)
{
    if (map->count * 2 >= map->capacity && !grow(map))
        return false;
    struct gw_map_entry *entry = &map->entries[place_of(map, key)];
    map->count += !entry->value;
    *entry = (struct gw_map_entry){key, value};
    return true;
}

void *gw_map_remove(struct gw_map *map, uint64_t key)
{
    if (!map->count)
        return NULL;
    size_t mask = map->capacity - 1, hole = place_of(map, key);
    void *value = map->entries[hole].value;
    if (!value)
        return NULL;
    /* Later entries of the run move back into the hole, so that no search stops short of them. */
    for (size_t at = (hole + 1) & mask; map->entries[at].value; at = (at + 1) & mask) {
        if (((at - home_of(map, map->entries[at].key)) & mask) >= ((at - hole) & mask)) {
            map->entries[hole] = map->entries[at];
            hole = at;
        }
    }
    map->entries[hole].value = NULL;
    map->count--;
    return value;
}

void *gw_map_next(const struct gw_map *map, size_t *cursor)
{
    while (*cursor < map->capacity) {
        void *value = map->entries[(*cursor)++].value;
        if (value)
            return value;
    }
    return NULL;
}

void gw_map_clear(struct gw_map *map, void (*release)(void *))
{
    for (size_t i = 0; release && i < map->capacity; i++)
        if (map->entries[i].value)
            release(map->entries[i].value);
    free(map->entries);
    *map = (struct gw_map){0};
}
