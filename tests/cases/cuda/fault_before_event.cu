// A kernel faults on one stream; the error is read from another, whose kernel waited for it and never began.
#include "pipeline.h"

__global__ void scatter(float *p, long long offset, int n)
{
    wait_us(10000);
    int i = thread_index();
    if (i < n)
        p[offset + i] = PRODUCED;
}

int main()
{
    cudaStream_t waiting = nonblocking_stream(), faulting = nonblocking_stream();
    cudaEvent_t ready = untimed_event();
    float *mid = device_floats(N), *out = device_floats(N);
    PRELOAD(consume);
    fill<<<BLOCKS, THREADS, 0, waiting>>>(out, N, 0.f);
    scatter<<<BLOCKS, THREADS, 0, faulting>>>(mid, FAR_AWAY, N); // GUILTY
    CHECK(cudaEventRecord(ready, faulting));
    CHECK(cudaStreamWaitEvent(waiting, ready));
    consume<<<BLOCKS, THREADS, 0, waiting>>>(out, mid, N);
    CHECK(cudaStreamSynchronize(waiting));
    RETURN_VERDICT(out, N, CONSUMED);
}
