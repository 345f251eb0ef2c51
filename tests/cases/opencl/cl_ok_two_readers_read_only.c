/* Correct: a kernel and a read use a CL_MEM_READ_ONLY buffer at once; the parameter is not const. */
#include "case.h"

static const char source[] = "kernel void clone(global int *in, global int *out)\n"
                             "{ out[get_global_id(0)] = in[get_global_id(0)]; }\n";

int main(void)
{
    start();
    cl_command_queue other = new_queue(0);
    cl_mem in = new_buffer_with(CL_MEM_READ_ONLY, COUNT, 7), out = new_buffer(COUNT, 0);
    cl_kernel clone = new_kernel("clone", source);
    set_buffer(clone, 0, in);
    set_buffer(clone, 1, out);
    cl_event gate = hold(queue);
    MUST(launch(queue, clone, COUNT));
    int original = read_int(other, in, 0);
    open_gate(gate);
    return verdict(original + read_int(queue, out, 0), 14);
}
