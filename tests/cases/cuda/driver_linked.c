// The driver API linked with -lcuda, PTX from a string, and a host pointer among packed arguments.
#include "driver.h"
#include "scale_ptx.h"

enum {
    N = 4096,
    THREADS = 256
};

int main(void)
{
    CUdevice device;
    CUcontext context;
    CHECK_DRIVER(cuInit(0));
    CHECK_DRIVER(cuDeviceGet(&device, 0));
    CHECK_DRIVER(cuDevicePrimaryCtxRetain(&context, device));
    CHECK_DRIVER(cuCtxSetCurrent(context));

    CUmodule module;
    CUfunction scale;
    CHECK_DRIVER(cuModuleLoadData(&module, scale_ptx));
    CHECK_DRIVER(cuModuleGetFunction(&scale, module, "scale"));

    float *host = calloc(N, sizeof(float));
    CUdeviceptr out;
    CHECK_DRIVER(cuMemAlloc(&out, N * sizeof(float)));

    struct scale_arguments packed = {out, (CUdeviceptr)host, 2.f, N}; // CAUSE
    size_t size = sizeof packed;
    void *extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &packed, CU_LAUNCH_PARAM_BUFFER_SIZE, &size,
                     CU_LAUNCH_PARAM_END};
    CHECK_DRIVER(cuLaunchKernel(scale, N / THREADS, 1, 1, THREADS, 1, 1, 0, NULL, NULL, extra)); // GUILTY

    CHECK_DRIVER(cuMemcpyDtoH(host, out, N * sizeof(float)));
    printf("result %g\n", host[0]);
    free(host);
    return 0;
}
