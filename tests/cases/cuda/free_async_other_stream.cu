// cudaFreeAsync on stream A while a kernel on stream B still reads the buffer.
#include "common.h"

__global__ void slow_copy(float *out, const float *in, int n)
{
    wait_us(50000);
    int i = thread_index();
    if (i < n)
        out[i] = ((volatile const float *)in)[i]; // volatile keeps the load after the wait
}

int main()
{
    cudaStream_t a = nonblocking_stream(), b = nonblocking_stream();
    float *out = device_floats(N), *buffer, *next;
    CHECK(cudaMallocAsync(&buffer, BYTES, a));
    fill<<<BLOCKS, THREADS, 0, a>>>(buffer, N, 1.f);
    CHECK(cudaStreamSynchronize(a));
    slow_copy<<<BLOCKS, THREADS, 0, b>>>(out, buffer, N); // GUILTY
    CHECK(cudaFreeAsync(buffer, a));                      // CAUSE
    CHECK(cudaMallocAsync(&next, BYTES, a));
    fill<<<BLOCKS, THREADS, 0, a>>>(next, N, 9.f);
    CHECK(cudaDeviceSynchronize());
    RETURN_VERDICT(out, N, 1.f);
}
