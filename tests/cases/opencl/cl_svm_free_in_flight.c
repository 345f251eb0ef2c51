/* clSVMFree does not wait, and the launch that uses the block is still queued. */
#include "case.h"

int main(void)
{
    start();
    cl_kernel sevens = new_kernel("sevens", SEVENS);
    int *values = new_svm(LARGE_COUNT);
    set_svm(sevens, 0, values);
    cl_event gate = hold(queue);
    MUST(launch(queue, sevens, LARGE_COUNT)); // GUILTY
    clSVMFree(context, values);
    open_gate(gate);
    MUST(clFinish(queue));
    return 0;
}
