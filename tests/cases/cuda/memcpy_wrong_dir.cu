// Copy back written with cudaMemcpyHostToDevice.
#include "common.h"

int main()
{
    float *d = device_floats(N), *h = host_floats(N, 0.f);
    fill<<<BLOCKS, THREADS>>>(d, N, 3.f);
    CHECK(cudaMemcpy(h, d, BYTES, cudaMemcpyHostToDevice)); // GUILTY
    return verdict(h, N, 3.f);
}
