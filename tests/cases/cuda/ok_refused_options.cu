// Optional settings are refused and never retried; no launch or transfer is lost.
#include "common.h"

int main()
{
    float *d = device_floats(N), *h = host_floats(N, 1.f);
    cudaDeviceEnablePeerAccess(0, 0);
    cudaFuncSetAttribute((const void *)add_one, cudaFuncAttributeMaxDynamicSharedMemorySize, 1 << 20);
    CHECK(cudaHostRegister(h, BYTES, cudaHostRegisterDefault));
    cudaHostRegister(h, BYTES, cudaHostRegisterDefault);
    cudaGetLastError();

    CHECK(cudaMemcpy(d, h, BYTES, cudaMemcpyHostToDevice));
    add_one<<<BLOCKS, THREADS>>>(d, N);
    RETURN_VERDICT(d, N, 2.f);
}
