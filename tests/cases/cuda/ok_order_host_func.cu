// Two streams are ordered by the host, which waits until a cudaLaunchHostFunc function is entered.
#include "pipeline.h"

#include <atomic>
#include <thread>

static std::atomic<bool> done;

static void note_done(void *)
{
    done = true;
}

int main()
{
    cudaStream_t a = nonblocking_stream(), b = nonblocking_stream();
    float *mid = device_floats(N), *out = device_floats(N);
    preload_pipeline();

    produce<<<BLOCKS, THREADS, 0, a>>>(mid, N, 20000);
    CHECK(cudaLaunchHostFunc(a, note_done, nullptr));
    while (!done)
        std::this_thread::yield();
    consume<<<BLOCKS, THREADS, 0, b>>>(out, mid, N);

    CHECK(cudaStreamSynchronize(b));
    RETURN_VERDICT(out, N, CONSUMED);
}
