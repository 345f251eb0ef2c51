// An end pointer, an unused NULL, and a host address used only as a tag.
#include "common.h"

__global__ void fill_range(float *first, float *last, const float *optional, const void *tag)
{
    int i = thread_index();
    float fallback = tag ? 2.f : 0.f;
    if (first + i < last)
        first[i] = optional ? optional[i] : fallback;
}

int main()
{
    const int n = 1 << 19;
    float *d = device_floats(n);
    static void *tag = malloc(8);
    fill_range<<<n / THREADS + 1, THREADS>>>(d, d + n, nullptr, tag);
    RETURN_VERDICT(d, n, 2.f);
}
