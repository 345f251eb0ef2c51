/* cuGetProcAddress, which is how the CUDA runtime finds every other function. */
#include "internal.h"

#include <string.h>

static const struct {
    const char *name;
    void *legacy, *per_thread;
} procedures[] = {
    {"cuInit", cuInit, NULL},
    {"cuDevicePrimaryCtxRetain", cuDevicePrimaryCtxRetain, NULL},
    {"cuDevicePrimaryCtxReset", cuDevicePrimaryCtxReset_v2, NULL},
    {"cuCtxSetCurrent", cuCtxSetCurrent, NULL},
    {"cuModuleLoadData", cuModuleLoadData, NULL},
    {"cuModuleGetFunction", cuModuleGetFunction, NULL},
    {"cuMemAlloc", cuMemAlloc_v2, NULL},
    {"cuMemFree", cuMemFree_v2, NULL},
    {"cuLaunchKernel", cuLaunchKernel, cuLaunchKernel_ptsz},
    {"cuStreamSynchronize", cuStreamSynchronize, cuStreamSynchronize_ptsz},
};

int cuGetProcAddress_v2(const char *name, void **function, int version, uint64_t flags, int *status)
{
    (void)version;
    bool per_thread = flags & CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM;
    *function = NULL;
    for (size_t i = 0; i < COUNT(procedures); i++)
        if (strcmp(procedures[i].name, name) == 0)
            *function =
                per_thread && procedures[i].per_thread ? procedures[i].per_thread : procedures[i].legacy;
    if (status)
        *status = !*function;
    return *function ? CUDA_SUCCESS : CUDA_ERROR_NOT_FOUND;
}
