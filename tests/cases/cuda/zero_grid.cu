// The number of blocks is rounded down, to zero for a small input; the launch error is never read.
#include "common.h"

int main()
{
    const int n = 100;
    float *d = device_floats(n);
    fill<<<1, THREADS>>>(d, n, 1.f);
    add_one<<<n / THREADS, THREADS>>>(d, n); // GUILTY
    RETURN_VERDICT(d, n, 2.f);
}
