// Stands in for a hang: one of five launches takes 6 s, then ends by itself.
#include "common.h"

__global__ void converge(float *p, int n, int delay_us)
{
    wait_us(delay_us);
    int i = thread_index();
    if (i < n)
        p[i] += 1.f;
}

int main()
{
    float *d = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(d, N, 0.f);
    add_one<<<BLOCKS, THREADS>>>(d, N);
    converge<<<BLOCKS, THREADS>>>(d, N, 6000000); // GUILTY
    add_one<<<BLOCKS, THREADS>>>(d, N);
    add_one<<<BLOCKS, THREADS>>>(d, N);
    RETURN_VERDICT(d, N, 4.f);
}
