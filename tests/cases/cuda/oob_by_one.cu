// <= instead of <: one float past the end lands in the neighbouring allocation.
#include "common.h"

__global__ void zero_row(float *p, int n)
{
    int i = thread_index();
    if (i <= n) // CAUSE
        p[i] = 0.f;
}

int main()
{
    float *row = device_floats(N), *other = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(other, N, 1.f);
    zero_row<<<BLOCKS + 1, THREADS>>>(row, N); // GUILTY
    RETURN_VERDICT(other, N, 1.f);
}
