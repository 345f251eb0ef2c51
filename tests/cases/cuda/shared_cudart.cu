// Linked with the shared runtime; an array on the host's stack is handed to a kernel.
#include "pipeline.h"

int main()
{
    float input[N] = {};
    float *out = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(out, N, 0.f);
    consume<<<BLOCKS, THREADS>>>(out, input, N); // GUILTY
    add_one<<<BLOCKS, THREADS>>>(out, N);
    RETURN_VERDICT(out, N, 2.f);
}
