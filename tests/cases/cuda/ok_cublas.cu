// cuBLAS is given alpha, beta and the place for a result in host memory, as its default pointer mode asks.
#include "blas.h"
#include "common.h"

int main()
{
    const int m = 64;
    static_assert(m * m == N, "the matrices fill the buffers");
    cublasHandle_t blas;
    CHECK_BLAS(cublasCreate(&blas));
    float *a = device_floats(N), *c = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(a, N, 1.f);
    fill<<<BLOCKS, THREADS>>>(c, N, 1.f);

    const float alpha = 2.f, beta = 3.f;
    CHECK_BLAS(cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, m, m, m, &alpha, a, m, a, m, &beta, c, m));
    CHECK_BLAS(cublasSaxpy(blas, N, &alpha, a, 1, c, 1));
    float dot;
    CHECK_BLAS(cublasSdot(blas, N, a, 1, a, 1, &dot));
    printf("dot %g\n", dot);
    CHECK_BLAS(cublasDestroy(blas));
    RETURN_VERDICT(c, N, alpha * m + beta + alpha);
}
