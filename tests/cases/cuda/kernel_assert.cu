// assert() in a kernel finds the one negative input.
#include "common.h"

#include <assert.h>

__global__ void take_root(float *p, int n)
{
    int i = thread_index();
    if (i < n) {
        assert(p[i] >= 0.f);
        p[i] = sqrtf(p[i]);
    }
}

int main()
{
    float *d = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(d, N, 4.f);
    fill<<<1, 1>>>(d + 77, 1, -4.f);      // CAUSE
    take_root<<<BLOCKS, THREADS>>>(d, N); // GUILTY
    add_one<<<BLOCKS, THREADS>>>(d, N);
    RETURN_VERDICT(d, N, 3.f);
}
