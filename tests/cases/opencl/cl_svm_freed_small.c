/* A kernel reads a small SVM block that was freed. Nothing faults, but the allocator has overwritten it. */
#include "case.h"

int main(void)
{
    start();
    cl_kernel twice = new_kernel("twice", TWICE);
    cl_mem out = new_buffer(COUNT, 0);
    int *in = new_svm(COUNT);
    fill_svm(in, COUNT, 7);
    set_svm(twice, 0, in);
    set_buffer(twice, 1, out);
    clSVMFree(context, in);
    MUST(launch(queue, twice, COUNT)); // GUILTY
    return verdict(read_int(queue, out, 0), 14);
}
