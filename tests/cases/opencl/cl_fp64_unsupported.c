/* Arithmetic on double, for a device without cl_khr_fp64 such as Tiger Lake. */
#include "case.h"

static const char source[] = "kernel void third(global double *p) { p[get_global_id(0)] /= 3.0; }\n";

int main(void)
{
    start();
    new_kernel("third", source); // GUILTY
    return 0;
}
