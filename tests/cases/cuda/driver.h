// Error checking for the driver API, in C and in CUDA C++.
#ifndef CASES_DRIVER_H
#define CASES_DRIVER_H

#include <cuda.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK_DRIVER(call)                                                                      \
    do {                                                                                        \
        CUresult result_ = (call);                                                              \
        if (result_ != CUDA_SUCCESS) {                                                          \
            fprintf(stderr, "%s:%d: CUDA driver error %d\n", __FILE__, __LINE__, (int)result_); \
            exit(1);                                                                            \
        }                                                                                       \
    } while (0)

#endif
