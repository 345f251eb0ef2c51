// The clean-up comes before the result is copied back.
#include "common.h"

int main()
{
    float *d = device_floats(LARGE), *h = host_floats(N, 0.f);
    fill<<<BLOCKS, THREADS>>>(d, N, 3.f);
    CHECK(cudaFree(d));                                     // CAUSE
    CHECK(cudaMemcpy(h, d, BYTES, cudaMemcpyDeviceToHost)); // GUILTY
    return verdict(h, N, 3.f);
}
