// float4 loads from an address that is only 4-byte aligned.
#include "common.h"

__global__ void copy4(float4 *out, const float4 *in, int n)
{
    int i = thread_index();
    if (i < n)
        out[i] = in[i];
}

int main()
{
    float *in = device_floats(N + 4), *out = device_floats(N);
    fill<<<BLOCKS + 1, THREADS>>>(in, N + 4, 1.f);
    copy4<<<BLOCKS / 4, THREADS>>>((float4 *)out, (const float4 *)(in + 1), N / 4); // GUILTY
    add_one<<<BLOCKS, THREADS>>>(out, N);
    RETURN_VERDICT(out, N, 2.f);
}
