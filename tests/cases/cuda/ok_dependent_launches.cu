// A chain of 100 programmatic dependent launches.
#include "dependent_launch.h"

int main()
{
    cudaStream_t stream = blocking_stream();
    float *out = device_floats(N), *ones = device_floats(N);
    fill<<<BLOCKS, THREADS, 0, stream>>>(out, N, 0.f);
    fill<<<BLOCKS, THREADS, 0, stream>>>(ones, N, 1.f);
    cudaLaunchConfig_t config = dependent_launch(stream);
    for (int layer = 0; layer < 100; layer++)
        CHECK(cudaLaunchKernelEx(&config, chained_add, out, ones, N));
    RETURN_VERDICT(out, N, 100.f);
}
