/* Correct: each handle is retained, released, used, and released again. */
#include "case.h"

int main(void)
{
    start();
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel sevens = sevens_into(buffer);
    MUST(clRetainContext(context));
    MUST(clRetainCommandQueue(queue));
    MUST(clRetainMemObject(buffer));
    MUST(clRetainKernel(sevens));
    MUST(clReleaseContext(context));
    MUST(clReleaseCommandQueue(queue));
    MUST(clReleaseMemObject(buffer));
    MUST(clReleaseKernel(sevens));

    cl_event done = launch_after(queue, sevens, COUNT, NULL);
    MUST(clRetainEvent(done));
    MUST(clReleaseEvent(done));
    MUST(clWaitForEvents(1, &done));
    int seen = read_int(queue, buffer, 0);

    MUST(clReleaseEvent(done));
    MUST(clReleaseKernel(sevens));
    MUST(clReleaseMemObject(buffer));
    MUST(clReleaseCommandQueue(queue));
    MUST(clReleaseContext(context));
    return verdict(seen, 7);
}
