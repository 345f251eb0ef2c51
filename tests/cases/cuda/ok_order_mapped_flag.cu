// Two streams are ordered by the host, which polls a mapped flag that a later kernel raises. No call shows
// it.
#include "pipeline.h"

__global__ void raise_flag(volatile float *flag)
{
    *flag = 1.f;
    __threadfence_system();
}

int main()
{
    cudaStream_t a = nonblocking_stream(), b = nonblocking_stream();
    float *mid = device_floats(N), *out = device_floats(N);
    float *flag = pinned_floats(1, 0.f);
    PRELOAD(raise_flag);
    preload_pipeline();

    produce<<<BLOCKS, THREADS, 0, a>>>(mid, N, 20000);
    raise_flag<<<1, 1, 0, a>>>(flag);
    CHECK(cudaGetLastError());
    while (*(volatile float *)flag == 0.f) {
    }
    consume<<<BLOCKS, THREADS, 0, b>>>(out, mid, N);

    CHECK(cudaStreamSynchronize(b));
    RETURN_VERDICT(out, N, CONSUMED);
}
