/* Correct: two launches on two queues only read a shared buffer, though nothing declares that. */
#include "case.h"

static const char source[] = "kernel void clone(global int *in, global int *out)\n"
                             "{ out[get_global_id(0)] = in[get_global_id(0)]; }\n";

int main(void)
{
    start();
    cl_command_queue other = new_queue(0);
    cl_mem left = new_buffer(COUNT, 0), right = new_buffer(COUNT, 0);
    cl_kernel clone = new_kernel("clone", source);
    set_buffer(clone, 0, new_buffer(COUNT, 7));
    cl_event gate = hold(queue);
    set_buffer(clone, 1, left);
    MUST(launch(queue, clone, COUNT));
    set_buffer(clone, 1, right);
    MUST(launch(other, clone, COUNT));
    open_gate(gate);
    return verdict(read_int(queue, left, 0) + read_int(other, right, 0), 14);
}
