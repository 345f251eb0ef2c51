// Two streams are ordered by cuStreamWriteValue32 and cuStreamWaitValue32.
#include "driver.h"
#include "pipeline.h"

int main()
{
    cudaStream_t a = nonblocking_stream(), b = nonblocking_stream();
    float *mid = device_floats(N), *out = device_floats(N);
    CUdeviceptr flag;
    CHECK_DRIVER(cuMemAlloc(&flag, sizeof(cuuint32_t)));
    CHECK_DRIVER(cuMemsetD32(flag, 0, 1));
    CHECK(cudaDeviceSynchronize());
    preload_pipeline();

    produce<<<BLOCKS, THREADS, 0, a>>>(mid, N, 20000);
    CHECK_DRIVER(cuStreamWriteValue32(a, flag, 1, CU_STREAM_WRITE_VALUE_DEFAULT));
    CHECK_DRIVER(cuStreamWaitValue32(b, flag, 1, CU_STREAM_WAIT_VALUE_GEQ));
    consume<<<BLOCKS, THREADS, 0, b>>>(out, mid, N);

    CHECK(cudaStreamSynchronize(b));
    RETURN_VERDICT(out, N, CONSUMED);
}
