/* A by-value struct still holds the address of a freed SVM block, and the kernel faults on it. */
#include "case.h"

/* OpenCL C 1.2 allows no pointer in a struct argument, so the address travels as an integer. */
static const char source[] = "typedef struct { long count; ulong data; } View;\n"
                             "kernel void clear(View v) { ((global int *)v.data)[get_global_id(0)] = 0; }\n";

struct view {
    cl_long count;
    cl_ulong data;
};

int main(void)
{
    start();
    cl_kernel clear = new_kernel("clear", source);
    int *values = new_svm(LARGE_COUNT);
    struct view view = {COUNT, (uintptr_t)values};
    MUST(clSetKernelArg(clear, 0, sizeof view, &view));

    /* Compiled now, so that no code is later mapped where the block was. */
    MUST(launch(queue, clear, COUNT));
    MUST(clFinish(queue));

    clSVMFree(context, values);
    MUST(launch(queue, clear, COUNT)); // GUILTY
    MUST(clFinish(queue));
    return 0;
}
