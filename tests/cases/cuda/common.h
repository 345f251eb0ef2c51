// What every runtime API case shares: error checking, two small kernels and the check of the result.
// A case exits with 0 for the right answer, 1 after a CUDA error and 2 for a wrong answer.
#ifndef CASES_COMMON_H
#define CASES_COMMON_H

#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

constexpr int N = 4096;
constexpr int THREADS = 256;
constexpr int BLOCKS = N / THREADS;
constexpr size_t BYTES = N * sizeof(float);

// The floats in a buffer so large that freeing it unmaps it, which makes a later access fault.
constexpr size_t LARGE = 16 << 20;

// An index that lands far from every allocation.
constexpr long long FAR_AWAY = 1LL << 36;

// These are macros so that the CUDA call is made from the line that uses them.
#define CHECK(call)                                                                        \
    do {                                                                                   \
        cudaError_t error_ = (call);                                                       \
        if (error_ != cudaSuccess) {                                                       \
            fprintf(stderr, "%s:%d: CUDA error %d: %s\n", __FILE__, __LINE__, (int)error_, \
                    cudaGetErrorString(error_));                                           \
            exit(1);                                                                       \
        }                                                                                  \
    } while (0)

// Copies n floats back on the default stream, and returns their verdict from the calling function.
#define RETURN_VERDICT(device, n, want)                                                        \
    do {                                                                                       \
        float *host_ = (float *)calloc(n, sizeof(float));                                      \
        CHECK(cudaMemcpy(host_, device, (size_t)(n) * sizeof(float), cudaMemcpyDeviceToHost)); \
        return verdict(host_, n, want);                                                        \
    } while (0)

// Loads a kernel now. Its first launch would load it otherwise, and may wait for other streams to do so.
#define PRELOAD(kernel)                                                     \
    do {                                                                    \
        cudaFuncAttributes attributes_;                                     \
        CHECK(cudaFuncGetAttributes(&attributes_, (const void *)(kernel))); \
    } while (0)

static __device__ __forceinline__ int thread_index()
{
    return (int)(blockIdx.x * blockDim.x + threadIdx.x);
}

static __device__ __forceinline__ long long now_ns()
{
    long long now;
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
    return now;
}

static __device__ __forceinline__ void wait_us(long long us)
{
    long long start = now_ns();
    while (now_ns() - start < us * 1000) {
    }
}

__global__ void fill(float *p, int n, float value)
{
    int i = thread_index();
    if (i < n)
        p[i] = value;
}

__global__ void add_one(float *p, int n)
{
    int i = thread_index();
    if (i < n)
        p[i] += 1.f;
}

// Says whether all n floats equal want, and gives the exit status for that.
static inline int verdict(const float *host, int n, float want)
{
    int bad = 0;
    for (int i = 0; i < n; i++)
        bad += host[i] != want;
    if (bad)
        printf("WRONG RESULT: %d of %d values differ from %g\n", bad, n, want);
    else
        printf("result ok\n");
    return bad ? 2 : 0;
}

static inline float *device_floats(size_t n)
{
    float *p;
    CHECK(cudaMalloc(&p, n * sizeof(float)));
    return p;
}

static inline float *host_floats(size_t n, float value)
{
    float *p = (float *)malloc(n * sizeof(float));
    for (size_t i = 0; i < n; i++)
        p[i] = value;
    return p;
}

static inline float *pinned_floats(size_t n, float value)
{
    float *p;
    CHECK(cudaMallocHost(&p, n * sizeof(float)));
    for (size_t i = 0; i < n; i++)
        p[i] = value;
    return p;
}

// A stream that is ordered with the legacy default stream.
static inline cudaStream_t blocking_stream()
{
    cudaStream_t stream;
    CHECK(cudaStreamCreate(&stream));
    return stream;
}

// A stream that is ordered with no other.
static inline cudaStream_t nonblocking_stream()
{
    cudaStream_t stream;
    CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    return stream;
}

static inline cudaEvent_t untimed_event()
{
    cudaEvent_t event;
    CHECK(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
    return event;
}

#endif
