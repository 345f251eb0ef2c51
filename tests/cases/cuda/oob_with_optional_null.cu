// A wild offset, beside a zero integer and an optional null pointer that earlier launches also took.
#include "common.h"

__global__ void shift(float *p, const float *optional, size_t flags, long long offset, int n)
{
    int i = thread_index();
    if (i < n && flags == 0)
        p[offset + i] += optional ? optional[i] : 1.f;
}

int main()
{
    float *d = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(d, N, 0.f);
    for (int pass = 1; pass <= 10; pass++)
        shift<<<BLOCKS, THREADS>>>(d, nullptr, 0, pass == 8 ? FAR_AWAY : 0, N); // GUILTY
    RETURN_VERDICT(d, N, 10.f);
}
