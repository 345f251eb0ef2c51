/* The driver's state, the device and its one context. */
#include "internal.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct context {
    bool active;
} primary;
static _Thread_local CUcontext current;
static bool initialised, forked, has_refused;
int sticky_fault;

static int planned_refusal(const char *function)
{
    const char *plan = has_refused ? NULL : getenv("STANDIN_REFUSE");
    size_t length = strlen(function);
    if (!plan || strncmp(plan, function, length) != 0 || plan[length] != ':')
        return CUDA_SUCCESS;
    has_refused = true;
    return (int)strtol(plan + length + 1, NULL, 10);
}

int enter_driver(const char *function)
{
    return !initialised || forked ? CUDA_ERROR_NOT_INITIALIZED : planned_refusal(function);
}

int enter_context(const char *function)
{
    TRY(enter_driver(function));
    return current && current->active ? sticky_fault : CUDA_ERROR_INVALID_CONTEXT;
}

static void note_fork(void)
{
    forked = true;
}

int cuInit(unsigned flags)
{
    TRY(flags ? CUDA_ERROR_INVALID_VALUE : planned_refusal(__func__));
    if (!initialised)
        pthread_atfork(NULL, NULL, note_fork);
    initialised = true;
    return enter_driver(__func__);
}

int cuDriverGetVersion(int *version)
{
    *version = 12080;
    return CUDA_SUCCESS;
}

int cuGetErrorName(int code, const char **name)
{
    static const char *const names[1000] = {
        [1] = "CUDA_ERROR_INVALID_VALUE",       [2] = "CUDA_ERROR_OUT_OF_MEMORY",
        [3] = "CUDA_ERROR_NOT_INITIALIZED",     [100] = "CUDA_ERROR_NO_DEVICE",
        [214] = "CUDA_ERROR_ECC_UNCORRECTABLE", [700] = "CUDA_ERROR_ILLEGAL_ADDRESS",
        [702] = "CUDA_ERROR_LAUNCH_TIMEOUT",    [714] = "CUDA_ERROR_HARDWARE_STACK_ERROR",
        [801] = "CUDA_ERROR_NOT_SUPPORTED",     [803] = "CUDA_ERROR_SYSTEM_DRIVER_MISMATCH",
    };
    *name = (size_t)code < COUNT(names) ? names[code] : NULL;
    return *name ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

int cuDeviceGetName(char *name, int size, int device)
{
    TRY(enter_driver(__func__));
    snprintf(name, (size_t)size, "Simulated GPU %d", device);
    return CUDA_SUCCESS;
}

int cuDeviceGetAttribute(int *value, int attribute, int device)
{
    enum {
        COMPUTE_CAPABILITY_MAJOR = 75,
        COMPUTE_CAPABILITY_MINOR = 76,
        PAGEABLE_MEMORY_ACCESS = 88
    };
    TRY(device ? CUDA_ERROR_INVALID_VALUE : enter_driver(__func__));
    if (attribute == COMPUTE_CAPABILITY_MAJOR)
        *value = 9;
    else if (attribute == COMPUTE_CAPABILITY_MINOR)
        *value = 0;
    else if (attribute == PAGEABLE_MEMORY_ACCESS)
        *value = getenv("STANDIN_HOST_POINTERS") != NULL;
    else
        return CUDA_ERROR_INVALID_VALUE;
    return CUDA_SUCCESS;
}

int cuDevicePrimaryCtxRetain(CUcontext *context, int device)
{
    TRY(device ? CUDA_ERROR_INVALID_VALUE : enter_driver(__func__));
    primary.active = true;
    *context = &primary;
    return CUDA_SUCCESS;
}

int cuDevicePrimaryCtxReset_v2(int device)
{
    TRY(device ? CUDA_ERROR_INVALID_VALUE : enter_driver(__func__));
    run_all_streams();
    reset_streams();
    reset_memory();
    sticky_fault = CUDA_SUCCESS;
    primary.active = false;
    return CUDA_SUCCESS;
}

int cuCtxSetCurrent(CUcontext context)
{
    TRY(enter_driver(__func__));
    current = context;
    return CUDA_SUCCESS;
}

int cuCtxGetCurrent(CUcontext *context)
{
    TRY(enter_driver(__func__));
    *context = current;
    return CUDA_SUCCESS;
}

int cuCtxGetDevice(int *device)
{
    TRY(enter_driver(__func__));
    *device = 0;
    return current && current->active ? CUDA_SUCCESS : CUDA_ERROR_INVALID_CONTEXT;
}

/* It does nothing, and stands for the calls that gpuwhy has no special knowledge of. */
int cuCtxSetLimit(int limit, size_t value)
{
    (void)limit, (void)value;
    return enter_context(__func__);
}
