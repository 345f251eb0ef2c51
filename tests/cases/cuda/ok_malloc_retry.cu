// An allocation that is refused is retried with smaller sizes until one fits.
#include "common.h"

int main()
{
    float *workspace = nullptr;
    for (size_t bytes = 1ULL << 44; bytes >= BYTES; bytes /= 32) {
        if (cudaMalloc(&workspace, bytes) == cudaSuccess)
            break;
        cudaGetLastError();
    }
    fill<<<BLOCKS, THREADS>>>(workspace, N, 1.f);
    RETURN_VERDICT(workspace, N, 1.f);
}
