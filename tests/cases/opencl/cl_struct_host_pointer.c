/* One field of a by-value struct points at a read-only host table, and the kernel faults on it. */
#include "case.h"

/* OpenCL C 1.2 allows no pointer in a struct argument, so the addresses travel as integers. */
static const char source[] =
    "typedef struct { ulong values; ulong weights; } Model;\n"
    "kernel void weigh(Model m)\n"
    "{ ((global int *)m.weights)[get_global_id(0)] = ((global int *)m.values)[0]; }\n";
static const int default_weights[COUNT] = {1};

struct model {
    cl_ulong values;
    cl_ulong weights;
};

int main(void)
{
    start();
    cl_kernel weigh = new_kernel("weigh", source);
    struct model model = {(uintptr_t)new_svm(COUNT), (uintptr_t)default_weights};
    MUST(clSetKernelArg(weigh, 0, sizeof model, &model));
    MUST(launch(queue, weigh, COUNT)); // GUILTY
    MUST(clFinish(queue));
    return 0;
}
