// A kernel calls __trap() on an input that it cannot handle.
#include "common.h"

__global__ void invert(float *p, int n)
{
    int i = thread_index();
    if (i >= n)
        return;
    if (p[i] == 0.f)
        __trap();
    p[i] = 1.f / p[i];
}

int main()
{
    float *d = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(d, N, 0.5f);
    fill<<<1, 1>>>(d + 77, 1, 0.f);    // CAUSE
    invert<<<BLOCKS, THREADS>>>(d, N); // GUILTY
    add_one<<<BLOCKS, THREADS>>>(d, N);
    RETURN_VERDICT(d, N, 3.f);
}
