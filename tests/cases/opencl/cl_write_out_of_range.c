/* A buffer is sized in elements and written in bytes. */
#include "case.h"

int main(void)
{
    start();
    static int values[COUNT];
    cl_mem buffer = need(clCreateBuffer(context, CL_MEM_READ_WRITE, COUNT, NULL, NULL), "a buffer");
    MUST(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, sizeof values, values, 0, NULL, NULL)); // GUILTY
    return 0;
}
