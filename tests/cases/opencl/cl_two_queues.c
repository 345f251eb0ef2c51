/* A buffer written on one queue is read on another, with no event between them. */
#include "case.h"

int main(void)
{
    start();
    static int out[COUNT];
    cl_command_queue other = new_queue(0);
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel sevens = sevens_into(buffer);
    cl_event gate = hold(queue);
    MUST(launch(queue, sevens, COUNT));
    MUST(clEnqueueReadBuffer(other, buffer, CL_TRUE, 0, sizeof out, out, 0, NULL, NULL)); // GUILTY
    open_gate(gate);
    MUST(clFinish(queue));
    return verdict(out[COUNT - 1], 7);
}
