/* One queue writes a sub-buffer while another reads a second sub-buffer that overlaps it. */
#include "case.h"

int main(void)
{
    start();
    static int values[COUNT], out[COUNT];
    cl_command_queue other = new_queue(0);
    cl_mem parent = new_buffer(2 * COUNT, 0);
    cl_mem low = new_sub_buffer(parent, 0, COUNT), middle = new_sub_buffer(parent, COUNT / 2, COUNT);
    fill_ints(values, COUNT, 7);
    cl_event gate = hold(queue);
    MUST(clEnqueueWriteBuffer(queue, low, CL_FALSE, 0, BYTES, values, 0, NULL, NULL));
    MUST(clEnqueueReadBuffer(other, middle, CL_FALSE, 0, BYTES, out, 0, NULL, NULL)); // GUILTY
    open_gate_late(gate, other);
    MUST(clFinish(queue));
    MUST(clFinish(other));
    return verdict(out[0], 7);
}
