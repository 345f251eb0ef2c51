// Two streams are ordered by cuStreamBatchMemOp, a rare call that a checker may not know.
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
    CUstreamBatchMemOpParams signal = {};
    signal.writeValue.operation = CU_STREAM_MEM_OP_WRITE_VALUE_32;
    signal.writeValue.address = flag;
    signal.writeValue.value = 1;
    CHECK_DRIVER(cuStreamBatchMemOp(a, 1, &signal, 0));

    CUstreamBatchMemOpParams wait = {};
    wait.waitValue.operation = CU_STREAM_MEM_OP_WAIT_VALUE_32;
    wait.waitValue.address = flag;
    wait.waitValue.value = 1;
    wait.waitValue.flags = CU_STREAM_WAIT_VALUE_GEQ;
    CHECK_DRIVER(cuStreamBatchMemOp(b, 1, &wait, 0));
    consume<<<BLOCKS, THREADS, 0, b>>>(out, mid, N);

    CHECK(cudaStreamSynchronize(b));
    RETURN_VERDICT(out, N, CONSUMED);
}
