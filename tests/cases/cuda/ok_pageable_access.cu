// A malloc pointer goes to a kernel: as it is where the device can reach it, and registered elsewhere.
#include "common.h"

int main()
{
    int reachable;
    CHECK(cudaDeviceGetAttribute(&reachable, cudaDevAttrPageableMemoryAccess, 0));
    float *h = host_floats(N, 1.f), *on_device = h;
    if (!reachable) {
        CHECK(cudaHostRegister(h, BYTES, cudaHostRegisterMapped));
        CHECK(cudaHostGetDevicePointer(&on_device, h, 0));
    }
    add_one<<<BLOCKS, THREADS>>>(on_device, N);
    CHECK(cudaDeviceSynchronize());
    if (!reachable)
        CHECK(cudaHostUnregister(h));
    return verdict(h, N, 2.f);
}
