// Built with sm_80 machine code only and no PTX; the launch error is never read.
#include "common.h"

int main()
{
    float *d = device_floats(N);
    fill<<<BLOCKS, THREADS>>>(d, N, 3.f); // GUILTY
    RETURN_VERDICT(d, N, 3.f);
}
