// A buffer that was never allocated (NULL) is dereferenced.
#include "common.h"

__global__ void add_bias(float *p, const float *bias, int n)
{
    int i = thread_index();
    if (i < n)
        p[i] += bias[i];
}

int main()
{
    float *d = device_floats(N), *bias = nullptr;
    fill<<<BLOCKS, THREADS>>>(d, N, 1.f);
    add_bias<<<BLOCKS, THREADS>>>(d, bias, N); // GUILTY
    add_one<<<BLOCKS, THREADS>>>(d, N);
    RETURN_VERDICT(d, N, 2.f);
}
