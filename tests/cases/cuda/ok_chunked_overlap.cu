// Copies and kernels overlap in chunks on four streams; every kernel gets the base pointer and an offset.
#include "common.h"

__global__ void double_chunk(float *base, int offset)
{
    wait_us(5000);
    base[offset + thread_index()] *= 2.f;
}

int main()
{
    const int chunks = 4;
    float *d = device_floats(chunks * N), *h = pinned_floats(chunks * N, 3.f);
    cudaStream_t streams[chunks];
    for (cudaStream_t &stream : streams)
        stream = nonblocking_stream();
    for (int chunk = 0; chunk < chunks; chunk++) {
        int offset = chunk * N;
        CHECK(cudaMemcpyAsync(d + offset, h + offset, BYTES, cudaMemcpyHostToDevice, streams[chunk]));
        double_chunk<<<BLOCKS, THREADS, 0, streams[chunk]>>>(d, offset);
        CHECK(cudaMemcpyAsync(h + offset, d + offset, BYTES, cudaMemcpyDeviceToHost, streams[chunk]));
    }
    CHECK(cudaDeviceSynchronize());
    return verdict(h, chunks * N, 6.f);
}
