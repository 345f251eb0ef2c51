/* A size_t is passed for an int parameter; that error is dropped, and the launch fails with another code. */
#include "case.h"

int main(void)
{
    start();
    size_t value = 7;
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel fill = new_kernel("fill", FILL);
    set_buffer(fill, 0, buffer);
    clSetKernelArg(fill, 1, sizeof value, &value); // GUILTY
    MUST(launch(queue, fill, COUNT));
    return verdict(read_int(queue, buffer, 0), 7);
}
