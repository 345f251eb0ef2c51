// Two streams share a buffer, ordered by an event; the host waits by polling.
#include "pipeline.h"

int main()
{
    cudaStream_t a = nonblocking_stream(), b = nonblocking_stream();
    cudaEvent_t ready = untimed_event();
    float *d = device_floats(N), *h = pinned_floats(N, 0.f);
    produce<<<BLOCKS, THREADS, 0, a>>>(d, N, 20000);
    CHECK(cudaEventRecord(ready, a));
    CHECK(cudaStreamWaitEvent(b, ready));
    add_one<<<BLOCKS, THREADS, 0, b>>>(d, N);
    CHECK(cudaMemcpyAsync(h, d, BYTES, cudaMemcpyDeviceToHost, b));
    while (cudaStreamQuery(b) == cudaErrorNotReady) {
    }
    return verdict(h, N, PRODUCED + 1.f);
}
