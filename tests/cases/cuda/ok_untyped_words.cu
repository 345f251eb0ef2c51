// Null, host and freed pointers go unused, in an extern "C" kernel and in a struct, where no signature shows
// them.
#include "common.h"

struct Slots {
    const float *pointer[3];
    int used;
};

extern "C" __global__ void pick(float *out, const float *a, const float *b, const float *c, int used)
{
    int i = thread_index();
    out[i] = used ? a[i] + b[i] + c[i] : 1.f;
}

__global__ void add_slots(float *out, Slots slots)
{
    int i = thread_index();
    for (int k = 0; k < slots.used; k++)
        out[i] += slots.pointer[k][i];
}

int main()
{
    float *out = device_floats(N), *freed = device_floats(LARGE), *h = host_floats(N, 0.f);
    CHECK(cudaFree(freed));
    pick<<<BLOCKS, THREADS>>>(out, nullptr, h, freed, 0);
    add_slots<<<BLOCKS, THREADS>>>(out, Slots{{nullptr, h, freed}, 0});
    RETURN_VERDICT(out, N, 1.f);
}
