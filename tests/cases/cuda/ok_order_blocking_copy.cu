// Two streams are ordered by a blocking copy of another buffer, which waits for the first.
#include "pipeline.h"

int main()
{
    cudaStream_t a = blocking_stream(), b = nonblocking_stream();
    float *mid = device_floats(N), *out = device_floats(N);
    float *other = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(other, N, 0.f);
    preload_pipeline();

    produce<<<BLOCKS, THREADS, 0, a>>>(mid, N, 20000);
    float peeked;
    CHECK(cudaMemcpy(&peeked, other, sizeof peeked, cudaMemcpyDeviceToHost));
    consume<<<BLOCKS, THREADS, 0, b>>>(out, mid, N);

    CHECK(cudaStreamSynchronize(b));
    RETURN_VERDICT(out, N, CONSUMED);
}
