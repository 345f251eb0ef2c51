// The driver API found with dlopen and dlsym, and a host pointer among packed arguments.
#include "driver.h"
#include "scale_ptx.h"

#include <dlfcn.h>

enum {
    N = 4096,
    THREADS = 256
};

// The name is expanded before it is quoted, as cuda.h maps cuMemAlloc and others to their current versions.
#define QUOTE(name) #name
#define DRIVER(name) ((__typeof__(&(name)))find(QUOTE(name)))

static void *find(const char *name)
{
    static void *library;
    if (!library)
        library = dlopen("libcuda.so.1", RTLD_NOW);
    void *function = library ? dlsym(library, name) : NULL;
    if (!function) {
        fprintf(stderr, "%s\n", dlerror());
        exit(1);
    }
    return function;
}

int main(void)
{
    CUdevice device;
    CUcontext context;
    CHECK_DRIVER(DRIVER(cuInit)(0));
    CHECK_DRIVER(DRIVER(cuDeviceGet)(&device, 0));
    CHECK_DRIVER(DRIVER(cuDevicePrimaryCtxRetain)(&context, device));
    CHECK_DRIVER(DRIVER(cuCtxSetCurrent)(context));

    CUmodule module;
    CUfunction scale;
    CHECK_DRIVER(DRIVER(cuModuleLoadData)(&module, scale_ptx));
    CHECK_DRIVER(DRIVER(cuModuleGetFunction)(&scale, module, "scale"));

    float *host = calloc(N, sizeof(float));
    CUdeviceptr out;
    CHECK_DRIVER(DRIVER(cuMemAlloc)(&out, N * sizeof(float)));

    struct scale_arguments packed = {out, (CUdeviceptr)host, 2.f, N}; // CAUSE
    size_t size = sizeof packed;
    void *extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &packed, CU_LAUNCH_PARAM_BUFFER_SIZE, &size,
                     CU_LAUNCH_PARAM_END};
    __typeof__(&cuLaunchKernel) launch = DRIVER(cuLaunchKernel);
    CHECK_DRIVER(launch(scale, N / THREADS, 1, 1, THREADS, 1, 1, 0, NULL, NULL, extra)); // GUILTY

    CHECK_DRIVER(DRIVER(cuMemcpyDtoH)(host, out, N * sizeof(float)));
    printf("result %g\n", host[0]);
    free(host);
    return 0;
}
