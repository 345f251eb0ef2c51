// The 37th of 100 launches of one kernel gets an offset far outside the buffer.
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
    for (int pass = 1; pass <= 100; pass++)
        step<<<BLOCKS, THREADS>>>(d, pass == 37 ? FAR_AWAY : 0, N); // GUILTY
    RETURN_VERDICT(d, N, 100.f);
}
