// Virtual memory is unmapped, though still reserved, before a kernel reads it.
#include "pipeline.h"
#include "virtual_memory.h"

int main()
{
    float *out = device_floats(N);
    size_t bytes = granule_bytes();
    CUdeviceptr base;
    CHECK_DRIVER(cuMemAddressReserve(&base, bytes, 0, 0, 0));
    map_new_memory(base, bytes);

    float *table = (float *)base;
    fill<<<BLOCKS, THREADS>>>(table, N, PRODUCED);
    CHECK(cudaDeviceSynchronize());
    CHECK_DRIVER(cuMemUnmap(base, bytes));       // CAUSE
    consume<<<BLOCKS, THREADS>>>(out, table, N); // GUILTY
    RETURN_VERDICT(out, N, CONSUMED);
}
