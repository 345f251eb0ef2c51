// Producer on stream A, consumer on stream B, no event between them.
#include "pipeline.h"

int main()
{
    cudaStream_t a = nonblocking_stream(), b = nonblocking_stream();
    float *mid = device_floats(N), *out = device_floats(N);
    PRELOAD(consume);
    fill<<<BLOCKS, THREADS>>>(mid, N, 0.f);
    CHECK(cudaDeviceSynchronize());
    produce<<<BLOCKS, THREADS, 0, a>>>(mid, N, 50000); // CAUSE
    consume<<<BLOCKS, THREADS, 0, b>>>(out, mid, N);   // GUILTY
    CHECK(cudaDeviceSynchronize());
    RETURN_VERDICT(out, N, CONSUMED);
}
