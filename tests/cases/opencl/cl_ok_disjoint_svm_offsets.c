/* Correct: two queues run a kernel on different halves of one SVM block. */
#include "case.h"

int main(void)
{
    start();
    cl_command_queue other = new_queue(0);
    cl_kernel sevens = new_kernel("sevens", SEVENS);
    int *values = new_svm(2 * COUNT);
    cl_event gate = hold(queue);
    set_svm(sevens, 0, values);
    MUST(launch(queue, sevens, COUNT));
    set_svm(sevens, 0, values + COUNT);
    MUST(launch(other, sevens, COUNT));
    open_gate(gate);
    MUST(clFinish(queue));
    MUST(clFinish(other));
    return verdict(read_svm(queue, values) + read_svm(queue, values + COUNT), 14);
}
