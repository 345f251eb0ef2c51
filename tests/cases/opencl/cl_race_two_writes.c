/* Two queues write overlapping ranges of a buffer, and the older data lands last. */
#include "case.h"

int main(void)
{
    start();
    static int stale[COUNT], fresh[COUNT];
    cl_command_queue other = new_queue(0);
    cl_mem buffer = new_buffer(2 * COUNT, 0);
    fill_ints(stale, COUNT, 1);
    fill_ints(fresh, COUNT, 7);
    cl_event gate = hold(queue);
    MUST(clEnqueueWriteBuffer(queue, buffer, CL_FALSE, 0, BYTES, stale, 0, NULL, NULL));
    MUST(clEnqueueWriteBuffer(other, buffer, CL_FALSE, BYTES / 2, BYTES, fresh, 0, NULL, NULL)); // GUILTY
    open_gate_late(gate, other);
    MUST(clFinish(queue));
    MUST(clFinish(other));
    return verdict(read_int(queue, buffer, COUNT - 1), 7);
}
