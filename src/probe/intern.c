#include "probe/intern.h"

#include "base/map.h"
#include "probe/process.h"
#include "probe/publish.h"

#include <pthread.h>

/* Keeps memory flat in a program that generates code for ever. */
#define DEFINITION_BYTES_LIMIT (12 * GW_MIB)

GW_PER_PROCESS static pthread_mutex_t lock;
GW_PER_PROCESS static struct gw_map ids;
GW_PER_PROCESS static size_t bytes;

uint32_t gw_intern(struct gw_event *definition)
{
    uint64_t hash = gw_hash_bytes(definition->type, definition + 1, definition->size - sizeof *definition);
    pthread_mutex_lock(&lock);
    uintptr_t id = (uintptr_t)gw_map_get(&ids, hash);
    if (!id && bytes < DEFINITION_BYTES_LIMIT) {
        definition->subject = id = gw_new_id();
        bytes += definition->size;
        gw_publish_now(definition);
        gw_map_put(&ids, hash, (void *)id);
    }
    pthread_mutex_unlock(&lock);
    return (uint32_t)id;
}
