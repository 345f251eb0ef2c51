// A launch that is refused is retried with smaller blocks until one is accepted.
#include "common.h"

int main()
{
    float *d = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(d, N, 1.f);
    for (int threads = N; threads > 0; threads /= 2) {
        add_one<<<N / threads, threads>>>(d, N);
        if (cudaGetLastError() == cudaSuccess)
            break;
    }
    RETURN_VERDICT(d, N, 2.f);
}
