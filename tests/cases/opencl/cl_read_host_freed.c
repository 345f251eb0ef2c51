/* The host destination of a non-blocking read is freed, and so unmapped, before the read runs. */
#include "case.h"

int main(void)
{
    start();
    cl_mem buffer = new_buffer(COUNT, 7);
    int *out = need(malloc(LARGE_BYTES), "host memory");
    cl_event gate = hold(queue);
    MUST(clEnqueueReadBuffer(queue, buffer, CL_FALSE, 0, BYTES, out, 0, NULL, NULL)); // GUILTY
    free(out);
    open_gate(gate);
    MUST(clFinish(queue));
    return 0;
}
