// A malloc pointer is handed to a kernel.
#include "common.h"

__global__ void scale(float *out, const float *in, int n)
{
    int i = thread_index();
    if (i < n)
        out[i] = 2.f * in[i];
}

int main()
{
    float *h = host_floats(N, 1.f), *d = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(d, N, 0.f);
    scale<<<BLOCKS, THREADS>>>(d, h, N); // GUILTY
    add_one<<<BLOCKS, THREADS>>>(d, N);
    RETURN_VERDICT(d, N, 3.f);
}
