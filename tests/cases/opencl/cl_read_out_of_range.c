/* A read asks for twice the buffer's size; the error code is dropped. */
#include "case.h"

int main(void)
{
    start();
    static int out[2 * COUNT];
    cl_mem buffer = new_buffer(COUNT, 7);
    clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof out, out, 0, NULL, NULL); // GUILTY
    return verdict(out[0], 7);
}
