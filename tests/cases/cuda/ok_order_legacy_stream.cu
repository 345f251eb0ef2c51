// Two blocking streams are ordered by an unrelated kernel on the legacy stream between them.
#include "pipeline.h"

int main()
{
    cudaStream_t a = blocking_stream(), b = blocking_stream();
    float *mid = device_floats(N), *out = device_floats(N);
    float *other = device_floats(N);
    PRELOAD(fill);
    preload_pipeline();

    produce<<<BLOCKS, THREADS, 0, a>>>(mid, N, 20000);
    fill<<<BLOCKS, THREADS>>>(other, N, 0.f);
    consume<<<BLOCKS, THREADS, 0, b>>>(out, mid, N);

    CHECK(cudaStreamSynchronize(b));
    RETURN_VERDICT(out, N, CONSUMED);
}
