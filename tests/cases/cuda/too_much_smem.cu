// 100 KiB of dynamic shared memory without the opt-in attribute; error read one launch later.
#include "common.h"

__global__ void tile(float *p, int n)
{
    extern __shared__ float staged[];
    int i = thread_index();
    staged[threadIdx.x] = p[i];
    __syncthreads();
    if (i < n)
        p[i] = 2.f * staged[THREADS - 1 - threadIdx.x];
}

int main()
{
    float *d = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(d, N, 3.f);
    tile<<<BLOCKS, THREADS, 100 << 10>>>(d, N); // GUILTY
    add_one<<<BLOCKS, THREADS>>>(d, N);
    CHECK(cudaGetLastError());
    RETURN_VERDICT(d, N, 7.f);
}
