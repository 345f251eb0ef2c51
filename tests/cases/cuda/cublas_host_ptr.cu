// cublasSaxpy is given a vector in host memory.
#include "blas.h"
#include "common.h"

int main()
{
    cublasHandle_t blas;
    CHECK_BLAS(cublasCreate(&blas));
    float *x = host_floats(N, 1.f), *y = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(y, N, 1.f);
    const float alpha = 2.f;
    CHECK_BLAS(cublasSaxpy(blas, N, &alpha, x, 1, y, 1)); // GUILTY
    RETURN_VERDICT(y, N, 3.f);
}
