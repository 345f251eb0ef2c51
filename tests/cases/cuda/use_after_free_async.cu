// A kernel reads a buffer after cudaFreeAsync and a synchronise, which lets the pool release it.
#include "pipeline.h"

int main()
{
    cudaStream_t stream = blocking_stream();
    float *out = device_floats(N), *scratch;
    CHECK(cudaMallocAsync(&scratch, LARGE * sizeof(float), stream));
    fill<<<BLOCKS, THREADS, 0, stream>>>(scratch, N, PRODUCED);
    CHECK(cudaFreeAsync(scratch, stream)); // CAUSE
    CHECK(cudaStreamSynchronize(stream));
    consume<<<BLOCKS, THREADS, 0, stream>>>(out, scratch, N); // GUILTY
    RETURN_VERDICT(out, N, CONSUMED);
}
