/* A kernel loads float4 values from an SVM address that is only 4-byte aligned, and faults. */
#include "case.h"

static const char source[] = "kernel void scale4(global float4 *p) { p[get_global_id(0)] *= 3.0f; }\n";

int main(void)
{
    start();
    cl_kernel scale4 = new_kernel("scale4", source);
    int *block = new_svm(COUNT);
    set_svm(scale4, 0, block + 1);
    MUST(launch(queue, scale4, 1)); // GUILTY
    MUST(clFinish(queue));
    return 0;
}
