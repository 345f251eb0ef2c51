/* Correct: the runtime keeps a released buffer and kernel alive for the commands already enqueued. */
#include "case.h"

int main(void)
{
    start();
    static int out[COUNT];
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel sevens = sevens_into(buffer);
    cl_event gate = hold(queue);
    MUST(launch(queue, sevens, COUNT));
    MUST(clEnqueueReadBuffer(queue, buffer, CL_FALSE, 0, sizeof out, out, 0, NULL, NULL));
    MUST(clReleaseMemObject(buffer));
    MUST(clReleaseKernel(sevens));
    open_gate(gate);
    MUST(clFinish(queue));
    return verdict(out[COUNT - 1], 7);
}
