// Two streams are ordered by the host, which polls an event until its query succeeds.
#include "pipeline.h"

int main()
{
    cudaStream_t a = nonblocking_stream(), b = nonblocking_stream();
    float *mid = device_floats(N), *out = device_floats(N);
    cudaEvent_t done = untimed_event();
    preload_pipeline();

    produce<<<BLOCKS, THREADS, 0, a>>>(mid, N, 20000);
    CHECK(cudaEventRecord(done, a));
    cudaError_t state;
    do {
        state = cudaEventQuery(done);
    } while (state == cudaErrorNotReady);
    CHECK(state);
    consume<<<BLOCKS, THREADS, 0, b>>>(out, mid, N);

    CHECK(cudaStreamSynchronize(b));
    RETURN_VERDICT(out, N, CONSUMED);
}
