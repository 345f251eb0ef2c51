// Two streams write and copy the two halves of one buffer at the same time.
#include "pipeline.h"

int main()
{
    cudaStream_t a = nonblocking_stream(), b = nonblocking_stream();
    float *d = device_floats(2 * N), *h = pinned_floats(2 * N, 0.f);
    produce<<<BLOCKS, THREADS, 0, a>>>(d, N, 20000);
    produce<<<BLOCKS, THREADS, 0, b>>>(d + N, N, 20000);
    CHECK(cudaMemcpyAsync(h, d, BYTES, cudaMemcpyDeviceToHost, a));
    CHECK(cudaMemcpyAsync(h + N, d + N, BYTES, cudaMemcpyDeviceToHost, b));
    CHECK(cudaDeviceSynchronize());
    return verdict(h, 2 * N, PRODUCED);
}
