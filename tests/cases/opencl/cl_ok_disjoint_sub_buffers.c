/* Correct: two queues run kernels on adjacent sub-buffers of one parent. */
#include "case.h"

int main(void)
{
    start();
    cl_command_queue other = new_queue(0);
    cl_mem parent = new_buffer(2 * COUNT, 0);
    cl_kernel low = sevens_into(new_sub_buffer(parent, 0, COUNT));
    cl_kernel high = sevens_into(new_sub_buffer(parent, COUNT, COUNT));
    cl_event gate = hold(queue);
    MUST(launch(queue, low, COUNT));
    MUST(launch(other, high, COUNT));
    open_gate(gate);
    MUST(clFinish(queue));
    MUST(clFinish(other));
    return verdict(read_int(queue, parent, COUNT - 1) + read_int(queue, parent, COUNT), 14);
}
