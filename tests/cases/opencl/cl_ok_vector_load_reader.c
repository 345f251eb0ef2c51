/* Correct: a kernel reads a buffer only through vload4, while another queue reads it too. */
#include "case.h"

int main(void)
{
    static int copy[COUNT];
    start();
    cl_kernel firsts = new_kernel("firsts", "kernel void firsts(global int *in, global int *out)\n"
                                            "{ out[get_global_id(0)] = vload4(get_global_id(0), in).x; }");
    cl_mem in = new_buffer(COUNT, 7), out = new_buffer(COUNT, 0);
    set_buffer(firsts, 0, in);
    set_buffer(firsts, 1, out);
    cl_event busy = hold(queue);
    MUST(launch(queue, firsts, COUNT / 4));
    MUST(clEnqueueReadBuffer(new_queue(0), in, CL_TRUE, 0, BYTES, copy, 0, NULL, NULL));
    open_gate(busy);
    return verdict(read_int(queue, out, 0), copy[0]);
}
