/* The host follows a null pointer while an innocent launch, with a NULL argument of its own, is queued. */
#include "case.h"

static const char source[] = "kernel void biased(global int *p, global const int *bias)\n"
                             "{ p[get_global_id(0)] = bias ? bias[0] : 7; }\n";
static int *volatile launches; /* never allocated */

int main(void)
{
    start();
    cl_kernel biased = new_kernel("biased", source);
    set_buffer(biased, 0, new_buffer(COUNT, 0));
    set_buffer(biased, 1, NULL);
    cl_event gate = hold(queue);
    MUST(launch(queue, biased, COUNT));
    *launches = 1; // GUILTY
    open_gate(gate);
    MUST(clFinish(queue));
    return 0;
}
