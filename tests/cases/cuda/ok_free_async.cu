// cudaFreeAsync is called while the kernel is still running, correctly ordered by its stream.
#include "common.h"

__global__ void slow_copy(float *out, const float *in, int n)
{
    wait_us(20000);
    int i = thread_index();
    if (i < n)
        out[i] = in[i];
}

int main()
{
    cudaStream_t stream = blocking_stream();
    float *out = device_floats(N);
    for (int pass = 1; pass <= 3; pass++) {
        float *buffer;
        CHECK(cudaMallocAsync(&buffer, BYTES, stream));
        fill<<<BLOCKS, THREADS, 0, stream>>>(buffer, N, (float)pass);
        slow_copy<<<BLOCKS, THREADS, 0, stream>>>(out, buffer, N);
        CHECK(cudaFreeAsync(buffer, stream));
    }
    RETURN_VERDICT(out, N, 3.f);
}
