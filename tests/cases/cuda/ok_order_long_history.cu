// The wait that orders two streams is followed by enough calls to push it out of a bounded history.
#include "pipeline.h"

int main()
{
    cudaStream_t a = nonblocking_stream(), b = nonblocking_stream();
    float *mid = device_floats(N), *out = device_floats(N);
    cudaStream_t busy = blocking_stream();
    cudaEvent_t ready = untimed_event();
    preload_pipeline();

    produce<<<BLOCKS, THREADS, 0, a>>>(mid, N, 20000);
    CHECK(cudaEventRecord(ready, a));
    CHECK(cudaStreamWaitEvent(b, ready));
    for (int pass = 0; pass < 30000; pass++) {
        float *scratch;
        CHECK(cudaMallocAsync(&scratch, THREADS * sizeof(float), busy));
        fill<<<1, THREADS, 0, busy>>>(scratch, THREADS, 0.f);
        CHECK(cudaFreeAsync(scratch, busy));
    }
    consume<<<BLOCKS, THREADS, 0, b>>>(out, mid, N);

    CHECK(cudaStreamSynchronize(b));
    RETURN_VERDICT(out, N, CONSUMED);
}
