/*
 * Correct: a released program, kept alive by its kernel, is fetched from that kernel, retained and used
 * again.
 */
#include "case.h"

int main(void)
{
    start();
    cl_program program = new_program(SEVENS FILL);
    MUST(clBuildProgram(program, 1, &device, "", NULL, NULL));
    cl_kernel sevens = need(clCreateKernel(program, "sevens", NULL), "a kernel");
    MUST(clReleaseProgram(program));

    MUST(clGetKernelInfo(sevens, CL_KERNEL_PROGRAM, sizeof(cl_program), &program, NULL));
    MUST(clRetainProgram(program));
    cl_kernel fill = need(clCreateKernel(program, "fill", NULL), "a kernel");
    MUST(clReleaseProgram(program));

    cl_mem buffer = new_buffer(COUNT, 0);
    set_buffer(fill, 0, buffer);
    set_int(fill, 1, 7);
    MUST(launch(queue, fill, COUNT));
    return verdict(read_int(queue, buffer, 0), 7);
}
