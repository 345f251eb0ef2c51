// A failed cudaMalloc is ignored and a kernel is given the null pointer. Either line is a right answer.
#include "common.h"

int main()
{
    const size_t side = 1 << 19;
    float *matrix = nullptr;
    cudaMalloc(&matrix, side * side * sizeof(float)); // GUILTY
    fill<<<BLOCKS, THREADS>>>(matrix, N, 1.f);        // GUILTY
    CHECK(cudaDeviceSynchronize());
    RETURN_VERDICT(matrix, N, 1.f);
}
