// Two kernels with const parameters and a copy read one buffer from three streams.
#include "common.h"

__global__ void slow_copy(float *out, const float *in)
{
    wait_us(20000);
    out[thread_index()] = in[thread_index()];
}

int main()
{
    cudaStream_t a = nonblocking_stream(), b = nonblocking_stream(), c = nonblocking_stream();
    float *table = device_floats(N), *out = device_floats(3 * N);
    fill<<<BLOCKS, THREADS>>>(table, N, 3.f);
    CHECK(cudaDeviceSynchronize());
    slow_copy<<<BLOCKS, THREADS, 0, a>>>(out, table);
    slow_copy<<<BLOCKS, THREADS, 0, b>>>(out + N, table);
    CHECK(cudaMemcpyAsync(out + 2 * N, table, BYTES, cudaMemcpyDeviceToDevice, c));
    CHECK(cudaDeviceSynchronize());
    RETURN_VERDICT(out, 3 * N, 3.f);
}
