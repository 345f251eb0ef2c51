// Two rounds of work, each ended by a cudaDeviceReset that takes its buffers and streams with it.
#include "common.h"

static int run_round(float value)
{
    cudaStream_t stream = blocking_stream();
    float *d = device_floats(N), *h = pinned_floats(N, value);
    CHECK(cudaMemcpyAsync(d, h, BYTES, cudaMemcpyHostToDevice, stream));
    add_one<<<BLOCKS, THREADS, 0, stream>>>(d, N);
    RETURN_VERDICT(d, N, value + 1.f);
}

int main()
{
    int status = 0;
    for (int round = 0; round < 2; round++) {
        status |= run_round((float)round);
        CHECK(cudaDeviceReset());
    }
    return status;
}
