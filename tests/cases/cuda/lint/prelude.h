// Declares what nvcc would, so that clang-tidy can read the cases with a CUDA toolkit newer than it knows.
#ifndef CASES_LINT_PRELUDE_H
#define CASES_LINT_PRELUDE_H
#pragma clang system_header

// With this, the toolkit turns __global__ and its kin into the attributes that clang understands.
#define __CUDA_LIBDEVICE__
#include <cuda_runtime.h>

#include <__clang_cuda_builtin_vars.h>

// clang turns a launch into a call of one or the other, by the version of the toolkit that it finds.
extern "C" int cudaConfigureCall(dim3 grid, dim3 block, size_t shared = 0, cudaStream_t stream = nullptr);
extern "C" unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared = 0,
                                                void *stream = nullptr);

template <typename T> cudaError_t cudaMemcpyToSymbol(const T &symbol, const void *source, size_t bytes);

__device__ void __threadfence_system();
__device__ void __trap();
__device__ float sqrtf(float x);
extern "C" __device__ void *malloc(size_t bytes);
extern "C" __device__ void free(void *pointer);
extern "C" __device__ void __assert_fail(const char *text, const char *file, unsigned line,
                                         const char *function);

#endif
