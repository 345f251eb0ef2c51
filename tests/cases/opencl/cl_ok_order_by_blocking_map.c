/* Correct: a blocking map is the only wait before a launch's SVM input is freed. */
#include "case.h"

int main(void)
{
    start();
    cl_kernel twice = new_kernel("twice", TWICE);
    cl_mem out = new_buffer(COUNT, 0);
    int *in = new_svm(COUNT);
    MUST(clEnqueueSVMMap(queue, CL_TRUE, CL_MAP_WRITE, in, BYTES, 0, NULL, NULL));
    fill_ints(in, COUNT, 7);
    MUST(clEnqueueSVMUnmap(queue, in, 0, NULL, NULL));
    set_svm(twice, 0, in);
    set_buffer(twice, 1, out);
    MUST(launch(queue, twice, COUNT));
    int *view = clEnqueueMapBuffer(queue, out, CL_TRUE, CL_MAP_READ, 0, BYTES, 0, NULL, NULL, NULL);
    need(view, "a mapping");
    clSVMFree(context, in);
    int seen = view[0];
    MUST(clEnqueueUnmapMemObject(queue, out, view, 0, NULL, NULL));
    MUST(clFinish(queue));
    return verdict(seen, 14);
}
