/* An SVM block is freed while a copy out of it is still queued. */
#include "case.h"

int main(void)
{
    start();
    static int out[COUNT];
    int *values = new_svm(LARGE_COUNT);
    fill_svm(values, COUNT, 7);
    cl_event gate = hold(queue);
    MUST(clEnqueueSVMMemcpy(queue, CL_FALSE, out, values, sizeof out, 0, NULL, NULL)); // GUILTY
    clSVMFree(context, values);
    open_gate(gate);
    MUST(clFinish(queue));
    return verdict(out[0], 7);
}
