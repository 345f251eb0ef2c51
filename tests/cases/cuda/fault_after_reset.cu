// A kernel that ran well before cudaDeviceReset is given a wild offset in the new context.
#include "common.h"

__global__ void step(float *p, long long offset, int n)
{
    int i = thread_index();
    if (i < n)
        p[offset + i] += 1.f;
}

int main()
{
    float *d = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(d, N, 0.f);
    for (int pass = 0; pass < 10; pass++)
        step<<<BLOCKS, THREADS>>>(d, 0, N);
    CHECK(cudaDeviceSynchronize());
    CHECK(cudaDeviceReset());

    d = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(d, N, 0.f);
    step<<<BLOCKS, THREADS>>>(d, FAR_AWAY, N); // GUILTY
    add_one<<<BLOCKS, THREADS>>>(d, N);
    RETURN_VERDICT(d, N, 2.f);
}
