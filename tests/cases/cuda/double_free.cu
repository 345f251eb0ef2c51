// Two pointers to one buffer are both given to cudaFree.
#include "common.h"

int main()
{
    float *current = device_floats(N), *next = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(next, N, 3.f);
    CHECK(cudaFree(current));
    current = next;
    add_one<<<BLOCKS, THREADS>>>(current, N);
    CHECK(cudaFree(current)); // CAUSE
    CHECK(cudaFree(next));    // GUILTY
    puts("result ok");
    return 0;
}
