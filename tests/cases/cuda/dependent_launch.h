// Programmatic dependent launches, in which a kernel may start before the one ahead of it has ended.
#ifndef CASES_DEPENDENT_LAUNCH_H
#define CASES_DEPENDENT_LAUNCH_H

#include "common.h"

static __device__ __forceinline__ void join_chain()
{
#if __CUDA_ARCH__ >= 900
    cudaGridDependencySynchronize();
    cudaTriggerProgrammaticLaunchCompletion();
#endif
}

__global__ void chained_add(float *out, const float *in, int n)
{
    join_chain();
    wait_us(200);
    int i = thread_index();
    if (i < n)
        out[i] += in[i];
}

static inline cudaLaunchConfig_t dependent_launch(cudaStream_t stream)
{
    static cudaLaunchAttribute overlap;
    overlap.id = cudaLaunchAttributeProgrammaticStreamSerialization;
    overlap.val.programmaticStreamSerializationAllowed = 1;

    cudaLaunchConfig_t config = {};
    config.gridDim = dim3(BLOCKS);
    config.blockDim = dim3(THREADS);
    config.stream = stream;
    config.attrs = &overlap;
    config.numAttrs = 1;
    return config;
}

#endif
