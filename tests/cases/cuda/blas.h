// Error checking for cuBLAS.
#ifndef CASES_BLAS_H
#define CASES_BLAS_H

#include <cublas_v2.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK_BLAS(call)                                                                      \
    do {                                                                                      \
        cublasStatus_t status_ = (call);                                                      \
        if (status_ != CUBLAS_STATUS_SUCCESS) {                                               \
            fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, cublasGetStatusName(status_)); \
            exit(1);                                                                          \
        }                                                                                     \
    } while (0)

#endif
