// The result is copied back on a transfer stream that never waits for the kernel on the compute stream.
#include "pipeline.h"

int main()
{
    cudaStream_t compute = nonblocking_stream(), transfer = nonblocking_stream();
    float *d = device_floats(N), *h = pinned_floats(N, 0.f);
    fill<<<BLOCKS, THREADS>>>(d, N, 0.f);
    CHECK(cudaDeviceSynchronize());
    produce<<<BLOCKS, THREADS, 0, compute>>>(d, N, 50000);                 // CAUSE
    CHECK(cudaMemcpyAsync(h, d, BYTES, cudaMemcpyDeviceToHost, transfer)); // GUILTY
    CHECK(cudaDeviceSynchronize());
    return verdict(h, N, PRODUCED);
}
