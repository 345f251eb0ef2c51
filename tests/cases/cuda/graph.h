// The kernel of the graph cases, and the node that runs it.
#ifndef CASES_GRAPH_H
#define CASES_GRAPH_H

#include "common.h"

__global__ void accumulate(float *out, const float *in, int n)
{
    int i = thread_index();
    if (i < n)
        out[i] += in[i];
}

// CUDA copies the values behind `arguments` when it is given the result.
static inline cudaKernelNodeParams accumulate_node(void **arguments)
{
    cudaKernelNodeParams params = {};
    params.func = (void *)accumulate;
    params.gridDim = dim3(BLOCKS);
    params.blockDim = dim3(THREADS);
    params.kernelParams = arguments;
    return params;
}

#endif
