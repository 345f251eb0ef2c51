// Each pass leaks an 8 GiB workspace; the allocation that fails need not be the leaking one.
#include "common.h"

int main()
{
    for (int pass = 0; pass < 40; pass++) {
        float *batch, *workspace;
        CHECK(cudaMalloc(&batch, 9ULL << 30));
        CHECK(cudaMalloc(&workspace, 8ULL << 30)); // GUILTY
        fill<<<BLOCKS, THREADS>>>(workspace, N, 1.f);
        CHECK(cudaFree(batch));
    }
    puts("result ok");
    return 0;
}
