/* Plain calloc memory is given to a kernel, on a device that does not offer system SVM. */
#include "case.h"

int main(void)
{
    start();
    cl_kernel sevens = new_kernel("sevens", SEVENS);
    int *values = need(calloc(COUNT, sizeof *values), "host memory");
    /* One line for both calls: some drivers refuse the pointer, and others launch with it. */
    MUST(clSetKernelArgSVMPointer(sevens, 0, values) || launch(queue, sevens, COUNT)); // GUILTY
    MUST(clFinish(queue));
    int seen = values[COUNT - 1];
    free(values);
    return verdict(seen, 7);
}
