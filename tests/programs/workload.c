/* The same work for every way of reaching the driver. With INDIRECT it calls through pointers. */
#include "workload.h"

#include "support.h"

#ifdef INDIRECT
#include "loader.h"
#define RESULT_OF(name, ...) ((__typeof__(name) *)find_function(#name))(__VA_ARGS__)
#else
#define RESULT_OF(name, ...) name(__VA_ARGS__)
#endif
#define CALL(name, ...) check(RESULT_OF(name, __VA_ARGS__), #name)

void workload(bool faulty)
{
    CUcontext context;
    CUmodule module;
    CUfunction kernel;
    CUdeviceptr buffer;
    int fault = 0;
    void *parameters[] = {&buffer, &fault};
    CALL(cuInit, 0);
    CALL(cuDevicePrimaryCtxRetain, &context, 0);
    CALL(cuCtxSetCurrent, context);
    CALL(cuModuleLoadData, &module, "");
    CALL(cuModuleGetFunction, &kernel, module, KERNEL_SCALE);
    CALL(cuMemAlloc_v2, &buffer, BUFFER_SIZE);
    for (int i = 0; i < 2; i++)
        CALL(cuLaunchKernel, kernel, 1, 1, 1, 32, 1, 1, 0, NULL, parameters, NULL);
    if (faulty)
        CALL(cuMemFree_v2, buffer);
    CALL(cuLaunchKernel, kernel, 1, 1, 1, 32, 1, 1, 0, NULL, parameters, NULL); // GUILTY
    printf("result %d\n", RESULT_OF(cuStreamSynchronize, NULL));
    CALL(cuDevicePrimaryCtxReset_v2, 0);
}
