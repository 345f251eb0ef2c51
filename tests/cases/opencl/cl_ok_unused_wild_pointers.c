/* Correct: pointer arguments that the kernel never follows hold a host address and a freed SVM address. */
#include "case.h"

static const char source[] = "kernel void quiet(global int *p, global int *log, global int *old, int debug)\n"
                             "{ p[get_global_id(0)] = 7; if (debug) log[0] = old[0]; }\n";

int main(void)
{
    static int log[COUNT];
    start();
    cl_kernel quiet = new_kernel("quiet", source);
    cl_mem buffer = new_buffer(COUNT, 0);
    int *old = new_svm(COUNT);
    set_buffer(quiet, 0, buffer);
    set_svm(quiet, 1, log);
    set_svm(quiet, 2, old);
    set_int(quiet, 3, 0);
    clSVMFree(context, old);
    MUST(launch(queue, quiet, COUNT));
    return verdict(read_int(queue, buffer, 0), 7);
}
