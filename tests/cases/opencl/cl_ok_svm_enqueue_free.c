/* Correct: an interior SVM pointer is an argument, and the free is ordered by the queue. */
#include "case.h"

int main(void)
{
    start();
    static int out[COUNT / 2];
    cl_kernel sevens = new_kernel("sevens", SEVENS);
    int *values = new_svm(COUNT);
    void *blocks[] = {values};
    set_svm(sevens, 0, values + COUNT / 2);
    cl_event gate = hold(queue);
    MUST(launch(queue, sevens, COUNT / 2));
    MUST(clEnqueueSVMMemcpy(queue, CL_FALSE, out, values + COUNT / 2, sizeof out, 0, NULL, NULL));
    MUST(clEnqueueSVMFree(queue, 1, blocks, NULL, NULL, 0, NULL, NULL));
    open_gate(gate);
    MUST(clFinish(queue));
    return verdict(out[COUNT / 2 - 1], 7);
}
