// Pinned, registered and managed host memory used directly by kernels.
#include "common.h"

int main()
{
    float *registered = (float *)aligned_alloc(4096, BYTES);
    float *pinned, *managed, *alias;
    CHECK(cudaMallocHost(&pinned, BYTES));
    CHECK(cudaMallocManaged(&managed, BYTES));
    CHECK(cudaHostRegister(registered, BYTES, cudaHostRegisterMapped));
    CHECK(cudaHostGetDevicePointer(&alias, registered, 0));
    fill<<<BLOCKS, THREADS>>>(pinned, N, 1.f);
    fill<<<BLOCKS, THREADS>>>(managed, N, 1.f);
    fill<<<BLOCKS, THREADS>>>(alias, N, 1.f);
    CHECK(cudaDeviceSynchronize());
    return verdict(pinned, N, 1.f) | verdict(managed, N, 1.f) | verdict(registered, N, 1.f);
}
