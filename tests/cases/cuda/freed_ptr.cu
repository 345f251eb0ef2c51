// Launch with a 64 MiB buffer that cudaFree already released.
#include "common.h"

__global__ void gather(float *out, const float *in, int n)
{
    int i = thread_index();
    if (i < n)
        out[i] = in[i];
}

int main()
{
    float *d = device_floats(N), *table = device_floats(LARGE);
    fill<<<BLOCKS, THREADS>>>(table, N, 1.f);
    CHECK(cudaFree(table));                   // CAUSE
    gather<<<BLOCKS, THREADS>>>(d, table, N); // GUILTY
    add_one<<<BLOCKS, THREADS>>>(d, N);
    RETURN_VERDICT(d, N, 2.f);
}
