// The host reads a pinned buffer before the async copy into it has finished.
#include "common.h"

__global__ void slow_fill(float *p, int n, float value)
{
    wait_us(50000);
    int i = thread_index();
    if (i < n)
        p[i] = value;
}

int main()
{
    cudaStream_t stream = blocking_stream();
    float *d = device_floats(N), *h = pinned_floats(N, 0.f);
    slow_fill<<<BLOCKS, THREADS, 0, stream>>>(d, N, 5.f);
    CHECK(cudaMemcpyAsync(h, d, BYTES, cudaMemcpyDeviceToHost, stream)); // GUILTY
    int status = verdict(h, N, 5.f);                                     // CAUSE
    CHECK(cudaStreamSynchronize(stream));
    return status;
}
