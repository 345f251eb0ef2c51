// A freed pointer is passed with a count of zero, so it is never used.
#include "graph.h"

int main()
{
    float *out = device_floats(N), *extra = device_floats(LARGE);
    fill<<<BLOCKS, THREADS>>>(out, N, 1.f);
    CHECK(cudaFree(extra));
    accumulate<<<BLOCKS, THREADS>>>(out, extra, 0);
    RETURN_VERDICT(out, N, 1.f);
}
