// The fifth of nine programmatic dependent launches is given a host pointer.
#include "dependent_launch.h"

int main()
{
    cudaStream_t stream = blocking_stream();
    float *out = device_floats(N), *ones = device_floats(N), *bias = host_floats(N, 1.f);
    fill<<<BLOCKS, THREADS, 0, stream>>>(out, N, 0.f);
    fill<<<BLOCKS, THREADS, 0, stream>>>(ones, N, 1.f);

    cudaLaunchConfig_t config = dependent_launch(stream);
    for (int layer = 0; layer < 4; layer++)
        CHECK(cudaLaunchKernelEx(&config, chained_add, out, ones, N));
    CHECK(cudaLaunchKernelEx(&config, chained_add, out, bias, N)); // GUILTY
    for (int layer = 0; layer < 4; layer++)
        CHECK(cudaLaunchKernelEx(&config, chained_add, out, ones, N));
    RETURN_VERDICT(out, N, 9.f);
}
