// A buffer grows by three adjacent mappings; single copies and a kernel then span them all.
#include "common.h"
#include "virtual_memory.h"

int main()
{
    CHECK(cudaFree(nullptr));
    const size_t granule = granule_bytes(), used = 3 * granule, reserved = 8 * granule;
    CUdeviceptr base;
    CHECK_DRIVER(cuMemAddressReserve(&base, reserved, 0, 0, 0));
    for (int piece = 0; piece < 3; piece++)
        map_new_memory(base + piece * granule, granule);

    const int n = (int)(used / sizeof(float));
    float *d = (float *)base, *h = host_floats(n, 1.f);
    CHECK(cudaMemcpy(d, h, used, cudaMemcpyHostToDevice));
    add_one<<<n / THREADS, THREADS>>>(d, n);
    CHECK(cudaMemcpy(h, d, used, cudaMemcpyDeviceToHost));

    for (int piece = 0; piece < 3; piece++)
        CHECK_DRIVER(cuMemUnmap(base + piece * granule, granule));
    CHECK_DRIVER(cuMemAddressFree(base, reserved));
    return verdict(h, n, 2.f);
}
