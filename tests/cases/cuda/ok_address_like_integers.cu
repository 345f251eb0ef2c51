// Integer arguments hold zero, a host address, a freed address and an odd device address.
#include "common.h"

#include <stdint.h>

__global__ void mix(float *out, size_t zero, uintptr_t host, unsigned long long freed, long long odd)
{
    out[thread_index()] = (float)((zero == 0) + (host != 0) + (freed != 0) + (odd & 1));
}

int main()
{
    float *out = device_floats(N), *scratch = device_floats(LARGE), *h = host_floats(N, 0.f);
    CHECK(cudaFree(scratch));
    mix<<<BLOCKS, THREADS>>>(out, 0, (uintptr_t)h, (unsigned long long)scratch, (long long)out + 1);
    RETURN_VERDICT(out, N, 4.f);
}
