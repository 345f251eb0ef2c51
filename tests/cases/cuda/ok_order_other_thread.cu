// Two streams are ordered by another host thread, which synchronises the first and is then joined.
#include "pipeline.h"

#include <thread>

int main()
{
    cudaStream_t a = nonblocking_stream(), b = nonblocking_stream();
    float *mid = device_floats(N), *out = device_floats(N);
    preload_pipeline();

    produce<<<BLOCKS, THREADS, 0, a>>>(mid, N, 20000);
    std::thread waiter([a] { CHECK(cudaStreamSynchronize(a)); });
    waiter.join();
    consume<<<BLOCKS, THREADS, 0, b>>>(out, mid, N);

    CHECK(cudaStreamSynchronize(b));
    RETURN_VERDICT(out, N, CONSUMED);
}
