/* Correct: samplers are made at the addresses that released buffers had, and passed to a kernel. */
#include "case.h"

int main(void)
{
    cl_mem released[COUNT];
    start();
    cl_kernel kernel = new_kernel("sampled", "kernel void sampled(global int *p, sampler_t s) { p[0] = 7; }");
    cl_mem buffer = new_buffer(COUNT, 0);
    set_buffer(kernel, 0, buffer);
    for (int i = 0; i < COUNT; i++)
        released[i] = new_buffer(1, 0);
    for (int i = 0; i < COUNT; i++)
        MUST(clReleaseMemObject(released[i]));
    for (int i = 0; i < COUNT; i++) {
        cl_sampler sampler = clCreateSampler(context, CL_FALSE, CL_ADDRESS_NONE, CL_FILTER_NEAREST, NULL);
        MUST(clSetKernelArg(kernel, 1, sizeof(cl_sampler), &sampler));
        MUST(launch(queue, kernel, 1));
    }
    return verdict(read_int(queue, buffer, 0), 7);
}
