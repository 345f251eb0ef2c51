/*
 * Correct: integer arguments equal zero, a host address, a freed SVM address and a released buffer's handle.
 */
#include "case.h"

static const char source[] = "kernel void count_tags(global int *p, ulong a, ulong b, ulong c, ulong d)\n"
                             "{ p[get_global_id(0)] = !!a + !!b + !!c + !!d; }\n";

int main(void)
{
    start();
    cl_kernel count_tags = new_kernel("count_tags", source);
    cl_mem buffer = new_buffer(COUNT, 0), released = new_buffer(COUNT, 0);
    int *freed = new_svm(COUNT);
    cl_ulong tags[] = {0, (uintptr_t)source, (uintptr_t)freed, (uintptr_t)released};
    clSVMFree(context, freed);
    MUST(clReleaseMemObject(released));
    set_buffer(count_tags, 0, buffer);
    for (cl_uint i = 0; i < 4; i++)
        MUST(clSetKernelArg(count_tags, i + 1, sizeof tags[i], &tags[i]));
    MUST(launch(queue, count_tags, COUNT));
    return verdict(read_int(queue, buffer, 0), 3);
}
