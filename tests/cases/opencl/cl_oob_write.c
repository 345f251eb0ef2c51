/* The range is rounded up from 1000 to 1024, and the second kernel has no bounds test. */
#include "case.h"

static const char source[] = "kernel void ones(global int *p, int n)\n"
                             "{ int i = get_global_id(0); if (i < n) p[i] = 1; }\n";

int main(void)
{
    start();
    cl_mem buffer = new_buffer(1000, 0);
    cl_kernel ones = new_kernel("ones", source);
    cl_kernel sevens = sevens_into(buffer);
    set_buffer(ones, 0, buffer);
    set_int(ones, 1, 1000);
    MUST(launch(queue, ones, 1024));
    MUST(launch(queue, sevens, 1024)); // GUILTY
    return verdict(read_int(queue, buffer, 999), 7);
}
