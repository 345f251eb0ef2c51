// The buffer is allocated in elements and copied in bytes.
#include "common.h"

int main()
{
    float *d, *h = host_floats(N, 0.f);
    CHECK(cudaMalloc(&d, N));                                           // CAUSE
    CHECK(cudaMemcpy(d, h, N * sizeof(float), cudaMemcpyHostToDevice)); // GUILTY
    RETURN_VERDICT(d, N, 0.f);
}
