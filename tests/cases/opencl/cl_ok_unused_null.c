/* Correct: two optional arguments are NULL, in both spellings, and the kernel tests for that. */
#include "case.h"

static const char source[] = "kernel void biased(global int *p, global const int *bias, global int *log)\n"
                             "{ p[get_global_id(0)] = bias ? bias[0] : 7; if (log) log[0] = 1; }\n";

int main(void)
{
    start();
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel biased = new_kernel("biased", source);
    set_buffer(biased, 0, buffer);
    set_buffer(biased, 1, NULL);
    MUST(clSetKernelArg(biased, 2, sizeof(cl_mem), NULL));
    MUST(launch(queue, biased, COUNT));
    return verdict(read_int(queue, buffer, 0), 7);
}
