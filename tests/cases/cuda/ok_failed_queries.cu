// Queries fail, which is how they say no. With an argument, the program then exits with status 1.
#include "driver.h"
#include "pipeline.h"

static void ask_about_host_memory(float *h)
{
    void *alias;
    cudaHostGetDevicePointer(&alias, h, 0);
    unsigned type;
    cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, (CUdeviceptr)h);
    CUdeviceptr base;
    size_t bytes;
    cuMemGetAddressRange(&base, &bytes, (CUdeviceptr)h);
}

static void ask_about_missing_device()
{
    int count;
    CHECK(cudaGetDeviceCount(&count));
    CUdevice device;
    cuDeviceGet(&device, count);
    cudaDeviceProp properties;
    cudaGetDeviceProperties(&properties, count);
}

static void ask_about_unfinished_work(float *d)
{
    cudaEvent_t start, stop;
    CHECK(cudaEventCreate(&start));
    CHECK(cudaEventCreate(&stop));
    CHECK(cudaEventRecord(start));
    produce<<<BLOCKS, THREADS>>>(d, N, 20000);
    CHECK(cudaEventRecord(stop));
    float ms;
    cudaEventElapsedTime(&ms, start, stop);
    cudaEventQuery(stop);
    cudaStreamQuery(nullptr);
}

int main(int argc, char **)
{
    float *d = device_floats(N), *h = host_floats(N, 0.f);
    ask_about_host_memory(h);
    ask_about_missing_device();
    ask_about_unfinished_work(d);
    cudaGetLastError();
    CHECK(cudaMemcpy(h, d, BYTES, cudaMemcpyDeviceToHost));
    int status = verdict(h, N, PRODUCED);
    return argc > 1 ? 1 : status;
}
