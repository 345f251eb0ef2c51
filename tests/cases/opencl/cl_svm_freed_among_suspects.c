/* A kernel faults on a freed SVM block. Its other arguments, a NULL and a host pointer, are never used. */
#include "case.h"

static const char source[] =
    "kernel void blend(global int *mask, global int *log, global int *p, int verbose)\n"
    "{ p[get_global_id(0)] = mask ? mask[0] : 7; if (verbose) log[0] = 1; }\n";

int main(void)
{
    static int log[COUNT];
    start();
    cl_kernel blend = new_kernel("blend", source);
    int *values = new_svm(LARGE_COUNT);
    set_buffer(blend, 0, NULL);
    set_svm(blend, 1, log);
    set_svm(blend, 2, values);
    set_int(blend, 3, 0);
    MUST(launch(queue, blend, COUNT));
    MUST(clFinish(queue));
    clSVMFree(context, values);
    MUST(launch(queue, blend, COUNT)); // GUILTY
    MUST(clFinish(queue));
    return 0;
}
