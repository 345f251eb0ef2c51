/* Kernels' names and parameter sizes. They are asked for at the first launch, because the driver
 * no longer answers after a fault. */
#include "probe/api/cuda/cuda.h"

#include "base/map.h"
#include "probe/intern.h"

#include <pthread.h>
#include <stdlib.h>

#define PARAMETER_LIMIT 512

GW_PER_PROCESS static pthread_mutex_t lock;
GW_PER_PROCESS static struct gw_map by_handle, by_identity;
GW_PER_PROCESS static _Atomic uint32_t epoch;
GW_PER_PROCESS static struct gw_map looked_up; /* handles to ids, for a driver that tells no names */

__attribute__((noinline)) static void *get(const struct gw_map *map, uint64_t key)
{
    pthread_mutex_lock(&lock);
    void *value = gw_map_get(map, key);
    pthread_mutex_unlock(&lock);
    return value;
}

static uint32_t define(struct gw_call *call, const char *name)
{
    struct gw_event *event = gw_event_start(&call->thread->aside, GW_EV_KERNEL);
    gw_event_note(event, "name", name);
    return gw_intern(event);
}

static struct gw_cu_kernel *keep_kernel(void *handle, uint32_t id, const struct gw_cu_parameter *parameters,
                                        uint32_t count)
{
    size_t size = count * sizeof *parameters;
    uint64_t identity = gw_hash_bytes(id, parameters, size);
    pthread_mutex_lock(&lock);
    struct gw_cu_kernel *kernel = gw_map_get(&by_identity, identity);
    if (!kernel && (kernel = calloc(1, sizeof *kernel + size))) {
        kernel->id = id;
        kernel->count = count;
        memcpy(kernel->parameters, parameters, size);
        gw_map_put(&by_identity, identity, kernel);
    }
    if (kernel && handle)
        gw_map_put(&by_handle, (uintptr_t)handle, kernel);
    pthread_mutex_unlock(&lock);
    return kernel;
}

struct learning {
    struct gw_call *call;
    void *handle;
    bool unloaded;
    struct gw_cu_kernel *kernel;
};

/* A launch takes either of two kinds of handle, and each kind refuses the other's queries. */
static void learn(void *data)
{
    struct learning *learning = data;
    struct gw_call *call = learning->call;
    void *handle = learning->handle;
    const char *name = NULL;
    bool is_kernel = GW_CU(call, cuKernelGetName, &name, handle) == 0;
    bool named = is_kernel || GW_CU(call, cuFuncGetName, &name, handle) == 0;
    uint32_t id = named ? define(call, name) : (uint32_t)(uintptr_t)get(&looked_up, (uintptr_t)handle);
    if (!named && !id)
        return;
    struct gw_cu_parameter parameters[PARAMETER_LIMIT];
    uint32_t count = 0;
    for (size_t offset, size; !learning->unloaded && count < PARAMETER_LIMIT; count++) {
        if (is_kernel ? GW_CU(call, cuKernelGetParamInfo, handle, count, &offset, &size)
                      : GW_CU(call, cuFuncGetParamInfo, handle, count, &offset, &size))
            break;
        parameters[count] = (struct gw_cu_parameter){(uint32_t)offset, (uint32_t)size};
    }
    learning->kernel = keep_kernel(learning->unloaded ? NULL : handle, id, parameters, count);
}

struct gw_cu_kernel *gw_cu_kernel(struct gw_call *call, const struct gw_cu_kernel_node *launch, bool unloaded)
{
    void *handle = launch->function ? launch->function : launch->kernel;
    uint32_t now = atomic_load_explicit(&epoch, memory_order_relaxed);
    struct gw_shortcut *shortcut =
        &call->thread->kernels[gw_mix(0, (uintptr_t)handle) % GW_COUNT(call->thread->kernels)];
    if (shortcut->key == (uintptr_t)handle && shortcut->epoch == now)
        return shortcut->value;
    struct learning learning = {call, handle, unloaded, get(&by_handle, (uintptr_t)handle)};
    if (learning.kernel)
        *shortcut = (struct gw_shortcut){(uintptr_t)handle, now, learning.kernel};
    else if (handle)
        gw_off_stack(call->thread, learn, &learning);
    return learning.kernel;
}

/* The handles of an unloaded module come back as other kernels. */
void gw_cu_forget_kernels(struct gw_call *call)
{
    (void)call;
    pthread_mutex_lock(&lock);
    gw_map_clear(&by_handle, NULL);
    epoch++;
    pthread_mutex_unlock(&lock);
}

void gw_cu_kernel_lookup(struct gw_call *call)
{
    call->event->subject = gw_arg(call, 'm');
    gw_event_note(call->event, "kernel", gw_arg_pointer(call, 'K'));
}

void gw_cu_note_kernel_name(struct gw_call *call)
{
    const char *name = NULL;
    if (gw_arg(call, 'k') && GW_CU(call, cuKernelGetName, &name, gw_arg_pointer(call, 'k')) == 0)
        gw_event_note(call->event, "kernel", name);
}

void gw_cu_kernel_found(struct gw_call *call)
{
    const char *name = gw_arg_pointer(call, 'K');
    /* Libraries ask for a kernel's function before every launch. */
    call->own.quiet = !name;
    call->hook->if_failed = !name && GW_CU_HAS(call, cuFuncGetName);
    gw_event_retype(call->event, GW_EV_LOOKUP); /* the name matters only if the call fails */
    if (GW_CU_HAS(call, cuFuncGetName))
        return;
    void *id = name ? (void *)(uintptr_t)define(call, name) : get(&looked_up, gw_arg(call, 'k'));
    pthread_mutex_lock(&lock);
    if (id)
        gw_map_put(&looked_up, *(uint64_t *)gw_arg_pointer(call, 'o'), id);
    pthread_mutex_unlock(&lock);
}
