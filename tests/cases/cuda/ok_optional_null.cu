// A kernel tests its optional pointer, which is null.
#include "common.h"

__global__ void add_bias(float *p, const float *bias, int n)
{
    int i = thread_index();
    if (i < n && bias)
        p[i] += bias[i];
}

int main()
{
    float *d = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(d, N, 1.f);
    add_bias<<<BLOCKS, THREADS>>>(d, nullptr, N);
    RETURN_VERDICT(d, N, 1.f);
}
