/* On an out-of-order queue, a read does not wait for the kernel that writes the buffer. */
#include "case.h"

int main(void)
{
    start();
    static int out[COUNT];
    cl_command_queue unordered = new_queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel sevens = sevens_into(buffer);
    cl_event gate = new_gate();
    launch_after(unordered, sevens, COUNT, gate);
    MUST(clEnqueueReadBuffer(unordered, buffer, CL_FALSE, 0, sizeof out, out, 0, NULL, NULL)); // GUILTY
    open_gate_late(gate, unordered);
    MUST(clFinish(unordered));
    return verdict(out[0], 7);
}
