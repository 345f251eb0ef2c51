// Freed addresses come back from cudaMalloc and cudaMallocAsync, and their new owners use another stream.
#include "graph.h"
#include "pipeline.h"

int main()
{
    cudaStream_t streams[] = {nonblocking_stream(), nonblocking_stream()};
    float *out = device_floats(2 * N);
    fill<<<2 * BLOCKS, THREADS>>>(out, 2 * N, 0.f);
    CHECK(cudaDeviceSynchronize());

    for (int pass = 0; pass < 8; pass++) {
        cudaStream_t stream = streams[pass % 2];
        bool pooled = pass >= 4;
        float *scratch;
        CHECK(pooled ? cudaMallocAsync(&scratch, BYTES, stream) : cudaMalloc(&scratch, BYTES));
        produce<<<BLOCKS, THREADS, 0, stream>>>(scratch, N, 2000);
        accumulate<<<BLOCKS, THREADS, 0, stream>>>(out + pass % 2 * N, scratch, N);
        CHECK(pooled ? cudaFreeAsync(scratch, stream) : cudaFree(scratch));
    }
    CHECK(cudaDeviceSynchronize());
    RETURN_VERDICT(out, 2 * N, 4 * PRODUCED);
}
