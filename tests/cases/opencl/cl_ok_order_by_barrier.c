/* Correct: barriers order a producer, a consumer and a read on an out-of-order queue. */
#include "case.h"

int main(void)
{
    start();
    static int out[COUNT];
    cl_command_queue unordered = new_queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    cl_mem values = new_buffer(COUNT, 0), doubled = new_buffer(COUNT, 0);
    cl_kernel sevens = sevens_into(values), twice = twice_into(values, doubled);
    cl_event gate = new_gate();
    launch_after(unordered, sevens, COUNT, gate);
    MUST(clEnqueueBarrierWithWaitList(unordered, 0, NULL, NULL));
    cl_event used = launch_after(unordered, twice, COUNT, NULL);
    MUST(clEnqueueBarrierWithWaitList(unordered, 1, &used, NULL));
    MUST(clEnqueueReadBuffer(unordered, doubled, CL_FALSE, 0, sizeof out, out, 0, NULL, NULL));
    open_gate(gate);
    MUST(clFinish(unordered));
    return verdict(out[0], 14);
}
