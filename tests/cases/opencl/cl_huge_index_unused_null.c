/* A huge index faults in a kernel whose optional argument is NULL, as it was in launches that finished. */
#include "case.h"

static const char source[] = "kernel void gather(global int *p, global const int *bias, int offset)\n"
                             "{ p[get_global_id(0) + offset] = bias ? bias[0] : 7; }\n";

int main(void)
{
    start();
    cl_kernel gather = new_kernel("gather", source);
    set_buffer(gather, 0, new_buffer(COUNT, 0));
    set_buffer(gather, 1, NULL);
    for (int step = 0; step < 4; step++) {
        set_int(gather, 2, step == 3 ? FAR_INDEX : 0);
        MUST(launch(queue, gather, COUNT)); // GUILTY
        MUST(clFinish(queue));
    }
    return 0;
}
