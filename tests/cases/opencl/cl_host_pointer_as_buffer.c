/* A host array is passed to clSetKernelArg where a cl_mem belongs. */
#include "case.h"

int main(void)
{
    start();
    cl_kernel sevens = new_kernel("sevens", SEVENS);
    int *values = need(calloc(COUNT, sizeof *values), "host memory");
    /* One line for both calls: some drivers refuse the pointer, and others crash in the launch. */
    MUST(clSetKernelArg(sevens, 0, sizeof(int *), &values) || launch(queue, sevens, COUNT)); // GUILTY
    MUST(clFinish(queue));
    return verdict(values[0], 7);
}
