// The library that small_stack_main.c loads, and calls from a thread with little stack left.
// The case depends on how much stack plugin_run uses, so give it no more locals or calls.
#include "common.h"

static float *d;

extern "C" void plugin_init(void)
{
    d = device_floats(N);
}

extern "C" int plugin_run(void)
{
    fill<<<BLOCKS, THREADS>>>(d, N, 3.f); // GUILTY
    RETURN_VERDICT(d, N, 3.f);
}
