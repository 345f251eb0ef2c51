/* Correct: host memory reaches the kernel inside a CL_MEM_USE_HOST_PTR buffer, and is read while mapped. */
#include "case.h"

int main(void)
{
    start();
    int *values = need(calloc(COUNT, sizeof *values), "host memory");
    cl_mem buffer = need(clCreateBuffer(context, CL_MEM_USE_HOST_PTR, BYTES, values, NULL), "a buffer");
    MUST(launch(queue, sevens_into(buffer), COUNT));
    void *view = clEnqueueMapBuffer(queue, buffer, CL_TRUE, CL_MAP_READ, 0, BYTES, 0, NULL, NULL, NULL);
    need(view, "a mapping");
    int seen = values[COUNT - 1];
    MUST(clEnqueueUnmapMemObject(queue, buffer, view, 0, NULL, NULL));
    MUST(clFinish(queue));
    return verdict(seen, 7);
}
