// By-value struct: device pointers, a __device__ array, and an unused slot holding a stale freed pointer.
#include "common.h"

struct Batch {
    int count;
    float *item[4];
    const char *label;
};

__device__ float table[N];

__global__ void sum_items(float *out, Batch batch, int n)
{
    int i = thread_index();
    float sum = 0.f;
    for (int k = 0; k < batch.count; k++)
        sum += batch.item[k][i];
    if (i < n)
        out[i] = sum;
}

int main()
{
    Batch batch = {
        2, {device_floats(N), nullptr, device_floats(1 << 20), nullptr}, "never read on the device"};
    float *out = device_floats(N);
    CHECK(cudaGetSymbolAddress((void **)&batch.item[1], table));
    CHECK(cudaFree(batch.item[2]));
    fill<<<BLOCKS, THREADS>>>(batch.item[0], N, 1.f);
    fill<<<BLOCKS, THREADS>>>(batch.item[1], N, 2.f);
    sum_items<<<BLOCKS, THREADS>>>(out, batch, N);
    RETURN_VERDICT(out, N, 3.f);
}
