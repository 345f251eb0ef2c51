// The host dereferences a cudaMalloc pointer.
#include "common.h"

int main()
{
    float *d = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(d, N, 3.f);
    CHECK(cudaDeviceSynchronize());
    printf("result %g\n", d[10]); // GUILTY
    return 0;
}
