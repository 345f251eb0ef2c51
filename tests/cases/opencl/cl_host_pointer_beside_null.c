/* A kernel faults on a pointer to a read-only host table. Its NULL argument is never used. */
#include "case.h"

static const char source[] = "kernel void stamp(global const int *mask, global int *p)\n"
                             "{ p[get_global_id(0)] = mask ? mask[0] : 7; }\n";
static const int table[COUNT] = {1};

int main(void)
{
    start();
    cl_kernel stamp = new_kernel("stamp", source);
    set_buffer(stamp, 0, NULL);
    set_svm(stamp, 1, table);
    MUST(launch(queue, stamp, COUNT)); // GUILTY
    MUST(clFinish(queue));
    return 0;
}
