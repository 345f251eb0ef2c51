/* clCreateKernel is given a name that the program lacks, and the null kernel is used. */
#include "case.h"

int main(void)
{
    start();
    cl_program program = new_program(SEVENS FILL);
    MUST(clBuildProgram(program, 1, &device, "", NULL, NULL));
    cl_kernel sevens = clCreateKernel(program, "seven", NULL); // GUILTY
    set_buffer(sevens, 0, new_buffer(COUNT, 0));
    return 0;
}
