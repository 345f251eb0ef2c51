/* Arithmetic on half, for a device without cl_khr_fp16 such as PoCL 3.1. */
#include "case.h"

static const char source[] = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
                             "kernel void square(global half *p) { half h = p[0]; p[1] = h * h; }\n";

int main(void)
{
    start();
    new_kernel("square", source); // GUILTY
    return 0;
}
