// Launches of an empty kernel, as fast as the host can make them.
#include "worker.h"

#include <cuda_runtime.h>

static cudaStream_t stream;
static float *data;

__global__ void store_if_negative(float *to, int value)
{
    if (value < 0)
        *to = 0;
}

static void launch(long count)
{
    for (int i = 0; i < count; i++)
        store_if_negative<<<1, 1, 0, stream>>>(data, i);
    if (cudaStreamSynchronize(stream) != cudaSuccess)
        exit(1);
}

static void fault()
{
    store_if_negative<<<1, 1, 0, stream>>>(nullptr, -1);
    cudaStreamSynchronize(stream);
}

int main()
{
    cudaStreamCreate(&stream);
    cudaMalloc(&data, 4096);
    serve("libcuda.so.1", "cuInit", launch, fault);
}
