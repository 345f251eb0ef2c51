// One of three streams reads a freed buffer while innocent kernels run on the other two.
#include "pipeline.h"

int main()
{
    cudaStream_t a = nonblocking_stream(), b = nonblocking_stream(), c = nonblocking_stream();
    float *x = device_floats(N), *y = device_floats(N), *z = device_floats(N);
    float *table = device_floats(LARGE);
    preload_pipeline();
    fill<<<BLOCKS, THREADS>>>(table, N, PRODUCED);
    CHECK(cudaFree(table)); // CAUSE

    produce<<<BLOCKS, THREADS, 0, a>>>(x, N, 50000);
    produce<<<BLOCKS, THREADS, 0, b>>>(y, N, 5000);
    consume<<<BLOCKS, THREADS, 0, b>>>(y, table, N); // GUILTY
    produce<<<BLOCKS, THREADS, 0, c>>>(z, N, 50000);
    CHECK(cudaDeviceSynchronize());
    RETURN_VERDICT(y, N, CONSUMED);
}
