/* One kernel's name is misspelt, another's is right, and then the null kernel is used. */
#include "case.h"

int main(void)
{
    start();
    cl_program program = new_program(SEVENS FILL);
    MUST(clBuildProgram(program, 1, &device, "", NULL, NULL));
    cl_kernel sevens = clCreateKernel(program, "sevns", NULL); // GUILTY
    need(clCreateKernel(program, "fill", NULL), "a kernel");
    set_buffer(sevens, 0, new_buffer(COUNT, 0));
    return 0;
}
