/* 64 does not divide 1000; the error code is dropped, so the kernel never runs. */
#include "case.h"

int main(void)
{
    start();
    size_t global = 1000, local = 64;
    cl_mem buffer = new_buffer(global, 0);
    cl_kernel sevens = sevens_into(buffer);
    clEnqueueNDRangeKernel(queue, sevens, 1, NULL, &global, &local, 0, NULL, NULL); // GUILTY
    return verdict(read_int(queue, buffer, 0), 7);
}
