// __device__ and __constant__ variables, which no call allocated, are copied, cleared and passed to kernels.
#include "common.h"

__device__ float table[N];
__constant__ float gain;

__global__ void amplify()
{
    table[thread_index()] *= gain;
}

int main()
{
    float *h = host_floats(N, 2.f), *address;
    const float three = 3.f;
    CHECK(cudaGetSymbolAddress((void **)&address, table));
    CHECK(cudaMemset(address, 0, BYTES));
    CHECK(cudaMemcpyToSymbol(table, h, BYTES / 2));
    CHECK(cudaMemcpyToSymbol(table, h, BYTES / 2, BYTES / 2));
    CHECK(cudaMemcpyToSymbol(gain, &three, sizeof three));
    amplify<<<BLOCKS, THREADS>>>();
    add_one<<<BLOCKS, THREADS>>>(address, N / 2);
    add_one<<<BLOCKS, THREADS>>>(address + N / 2, N / 2);
    CHECK(cudaMemcpyFromSymbol(h, table, BYTES));
    return verdict(h, N, 7.f);
}
