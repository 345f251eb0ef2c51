/* On an out-of-order queue, a marker stands where a barrier is needed, so a kernel overtakes its input. */
#include "case.h"

int main(void)
{
    start();
    static int values[COUNT];
    cl_command_queue unordered = new_queue(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    cl_mem in = new_buffer(COUNT, 0), out = new_buffer(COUNT, 0);
    cl_kernel twice = twice_into(in, out);
    fill_ints(values, COUNT, 7);

    /* Compiled now, so that the second launch starts at once. */
    MUST(launch(unordered, twice, COUNT));
    MUST(clFinish(unordered));

    cl_event gate = new_gate();
    MUST(clEnqueueWriteBuffer(unordered, in, CL_FALSE, 0, sizeof values, values, 1, &gate, NULL));
    MUST(clEnqueueMarkerWithWaitList(unordered, 0, NULL, NULL));
    MUST(launch(unordered, twice, COUNT)); // GUILTY
    open_gate_late(gate, unordered);
    MUST(clFinish(unordered));
    return verdict(read_int(unordered, out, 0), 14);
}
