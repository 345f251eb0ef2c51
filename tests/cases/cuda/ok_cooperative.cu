// A cooperative launch whose blocks exchange values across a grid-wide barrier.
#include "common.h"

#include <cooperative_groups.h>

__global__ void add_mirror(float *out, float *staged, int n)
{
    int i = thread_index();
    staged[i] = (float)i;
    cooperative_groups::this_grid().sync();
    out[i] = staged[i] + staged[n - 1 - i];
}

int main()
{
    float *out = device_floats(N), *staged = device_floats(N);
    int n = N;
    void *arguments[] = {&out, &staged, &n};
    CHECK(cudaLaunchCooperativeKernel((const void *)add_mirror, BLOCKS, THREADS, arguments, 0, nullptr));
    RETURN_VERDICT(out, N, N - 1.f);
}
