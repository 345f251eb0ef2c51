/* A kernel keeps a 64 MiB SVM block as its argument, and is launched again after the block was freed. */
#include "case.h"

int main(void)
{
    start();
    cl_kernel sevens = new_kernel("sevens", SEVENS);
    int *values = new_svm(LARGE_COUNT);
    set_svm(sevens, 0, values);
    MUST(launch(queue, sevens, COUNT));
    MUST(clFinish(queue));
    clSVMFree(context, values);
    MUST(launch(queue, sevens, COUNT)); // GUILTY
    MUST(clFinish(queue));
    return 0;
}
