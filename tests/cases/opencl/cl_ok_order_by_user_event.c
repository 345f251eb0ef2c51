/* Correct: a user event holds a kernel until its input has been written on another queue. */
#include "case.h"

int main(void)
{
    start();
    static int values[COUNT];
    cl_command_queue other = new_queue(0);
    cl_mem in = new_buffer(COUNT, 0), out = new_buffer(COUNT, 0);
    cl_event input_ready = new_gate();
    launch_after(queue, twice_into(in, out), COUNT, input_ready);
    fill_ints(values, COUNT, 7);
    MUST(clEnqueueWriteBuffer(other, in, CL_FALSE, 0, sizeof values, values, 0, NULL, NULL));
    MUST(clFinish(other));
    open_gate(input_ready);
    return verdict(read_int(queue, out, 0), 14);
}
