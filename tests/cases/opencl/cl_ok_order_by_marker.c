/*
 * Correct: on an out-of-order queue, a marker with no wait list gathers two launches, and the reads wait for
 * it.
 */
#include "case.h"

int main(void)
{
    start();
    static int left_out[COUNT], right_out[COUNT];
    cl_command_queue unordered = new_queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    cl_mem left = new_buffer(COUNT, 0), right = new_buffer(COUNT, 0);
    cl_event gate = new_gate(), both;
    launch_after(unordered, sevens_into(left), COUNT, gate);
    launch_after(unordered, sevens_into(right), COUNT, gate);
    MUST(clEnqueueMarkerWithWaitList(unordered, 0, NULL, &both));
    MUST(clEnqueueReadBuffer(unordered, left, CL_FALSE, 0, BYTES, left_out, 1, &both, NULL));
    MUST(clEnqueueReadBuffer(unordered, right, CL_FALSE, 0, BYTES, right_out, 1, &both, NULL));
    open_gate(gate);
    MUST(clFinish(unordered));
    return verdict(left_out[0] + right_out[0], 14);
}
