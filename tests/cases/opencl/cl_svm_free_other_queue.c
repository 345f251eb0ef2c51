/* clEnqueueSVMFree is put on one queue while a launch on another has yet to use the block. */
#include "case.h"

int main(void)
{
    start();
    cl_command_queue other = new_queue(0);
    cl_kernel sevens = new_kernel("sevens", SEVENS);
    void *values = new_svm(LARGE_COUNT);
    set_svm(sevens, 0, values);
    cl_event gate = hold(queue);
    MUST(launch(queue, sevens, LARGE_COUNT)); // GUILTY
    MUST(clEnqueueSVMFree(other, 1, &values, NULL, NULL, 0, NULL, NULL));
    open_gate_late(gate, other);
    MUST(clFinish(queue));
    MUST(clFinish(other));
    return 0;
}
