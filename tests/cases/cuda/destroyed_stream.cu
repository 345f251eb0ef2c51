// A kernel is launched on a stream that has been destroyed; the driver may refuse it or crash.
#include "common.h"

int main()
{
    cudaStream_t stream = blocking_stream();
    float *d = device_floats(N);
    add_one<<<BLOCKS, THREADS, 0, stream>>>(d, N);
    fill<<<BLOCKS, THREADS, 0, stream>>>(d, N, 1.f);
    CHECK(cudaStreamSynchronize(stream));
    CHECK(cudaStreamDestroy(stream));              // CAUSE
    add_one<<<BLOCKS, THREADS, 0, stream>>>(d, N); // GUILTY
    CHECK(cudaGetLastError());
    RETURN_VERDICT(d, N, 2.f);
}
