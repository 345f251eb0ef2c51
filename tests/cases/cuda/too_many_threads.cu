// 2048 threads per block; the launch error is never read.
#include "common.h"

__global__ void square(float *p, int n)
{
    int i = thread_index();
    if (i < n)
        p[i] *= p[i];
}

int main()
{
    float *d = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(d, N, 3.f);
    square<<<2, 2048>>>(d, N); // GUILTY
    RETURN_VERDICT(d, N, 9.f);
}
