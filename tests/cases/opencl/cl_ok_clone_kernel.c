/* Correct: a cloned kernel inherits one argument, changes the other, and outlives its original. */
#include "case.h"

int main(void)
{
    start();
    cl_command_queue other = new_queue(0);
    cl_mem left = new_buffer(COUNT, 0), right = new_buffer(COUNT, 0);
    cl_kernel original = new_kernel("fill", FILL);
    set_buffer(original, 0, left);
    set_int(original, 1, 7);
    cl_int status;
    cl_kernel clone = clCloneKernel(original, &status);
    MUST(status);
    set_buffer(clone, 0, right);
    cl_event gate = hold(queue);
    MUST(launch(queue, original, COUNT));
    MUST(clReleaseKernel(original));
    MUST(launch(other, clone, COUNT));
    open_gate(gate);
    return verdict(read_int(queue, left, 0) + read_int(other, right, 0), 14);
}
