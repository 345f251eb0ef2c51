/* A hash map from 64-bit keys to non-null pointers. A zeroed struct is an empty map. */
#ifndef GW_BASE_MAP_H
#define GW_BASE_MAP_H

#include "base/base.h"

struct gw_map_entry {
    uint64_t key;
    void *value;
};

struct gw_map {
    struct gw_map_entry *entries;
    size_t capacity, count;
};

void *gw_map_get(const struct gw_map *map, uint64_t key);

/* Adds or replaces. Returns false, with the map unchanged, when memory is short. */
bool gw_map_put(struct gw_map *map, uint64_t key, void *value);

/* Returns the value that was removed, or NULL. */
void *gw_map_remove(struct gw_map *map, uint64_t key);

/* Walks the values, from *cursor = 0 until NULL. The map must not change meanwhile. */
void *gw_map_next(const struct gw_map *map, size_t *cursor);

/* Empties the map, passing each value to release unless that is NULL. */
void gw_map_clear(struct gw_map *map, void (*release)(void *));

#endif
