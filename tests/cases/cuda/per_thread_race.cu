// With --default-stream per-thread, two threads no longer share the stream that used to order their kernels.
#include "pipeline.h"

#include <atomic>
#include <thread>

int main()
{
    float *mid = device_floats(N), *out = device_floats(N);
    preload_pipeline();
    fill<<<BLOCKS, THREADS>>>(mid, N, 0.f);
    CHECK(cudaDeviceSynchronize());

    std::atomic<bool> submitted(false);
    std::thread producer([&] {
        produce<<<BLOCKS, THREADS>>>(mid, N, 50000); // CAUSE
        submitted = true;
        CHECK(cudaStreamSynchronize(cudaStreamPerThread));
    });
    while (!submitted)
        std::this_thread::yield();
    consume<<<BLOCKS, THREADS>>>(out, mid, N); // GUILTY
    producer.join();
    RETURN_VERDICT(out, N, CONSUMED);
}
