// A launch has an unused null, an unused host pointer and a freed buffer that it reads.
#include "common.h"

__global__ void blend(float *out, const float *mask, const char *label, const float *in, int n)
{
    int i = thread_index();
    if (i < n && label)
        out[i] = mask ? mask[i] * in[i] : in[i];
}

int main()
{
    float *out = device_floats(N), *table = device_floats(LARGE);
    fill<<<BLOCKS, THREADS>>>(table, N, 1.f);
    CHECK(cudaFree(table));                                           // CAUSE
    blend<<<BLOCKS, THREADS>>>(out, nullptr, "first pass", table, N); // GUILTY
    RETURN_VERDICT(out, N, 1.f);
}
