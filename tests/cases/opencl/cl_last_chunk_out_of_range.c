/* The last of five chunks lies past the buffer; its error is dropped, and another write then succeeds. */
#include "case.h"

int main(void)
{
    static const int chunk[COUNT / 4];
    start();
    cl_mem buffer = new_buffer(COUNT, 0);
    for (size_t at = 0; at <= BYTES; at += sizeof chunk)
        clEnqueueWriteBuffer(queue, buffer, CL_TRUE, at, sizeof chunk, chunk, 0, NULL, NULL); // GUILTY
    MUST(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, sizeof chunk, chunk, 0, NULL, NULL));
    MUST(clReleaseMemObject(buffer));
    MUST(clReleaseCommandQueue(queue));
    return 0;
}
