/* A buffer is refused unnoticed, an unrelated one is made, and a kernel reads through the NULL. */
#include "case.h"

int main(void)
{
    start();
    cl_mem in = clCreateBuffer(context, CL_MEM_READ_WRITE, (size_t)1 << 42, NULL, NULL);
    cl_mem out = new_buffer(COUNT, 0);
    MUST(launch(queue, twice_into(in, out), COUNT)); // GUILTY
    return verdict(read_int(queue, out, 0), 0);
}
