/* Correct: two queues write adjacent ranges of one buffer, from the same host array. */
#include "case.h"

int main(void)
{
    start();
    static int values[COUNT];
    cl_command_queue other = new_queue(0);
    cl_mem buffer = new_buffer(2 * COUNT, 0);
    fill_ints(values, COUNT, 7);
    cl_event gate = hold(queue);
    MUST(clEnqueueWriteBuffer(queue, buffer, CL_FALSE, 0, BYTES, values, 0, NULL, NULL));
    MUST(clEnqueueWriteBuffer(other, buffer, CL_FALSE, BYTES, BYTES, values, 0, NULL, NULL));
    open_gate(gate);
    MUST(clFinish(queue));
    MUST(clFinish(other));
    return verdict(read_int(queue, buffer, COUNT - 1) + read_int(queue, buffer, COUNT), 14);
}
