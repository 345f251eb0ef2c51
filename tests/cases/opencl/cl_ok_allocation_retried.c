/* Correct: a buffer that is too large is asked for again at a smaller size. */
#include "case.h"

int main(void)
{
    start();
    cl_ulong limit;
    MUST(clGetDeviceInfo(device, CL_DEVICE_MAX_MEM_ALLOC_SIZE, sizeof limit, &limit, NULL));
    cl_mem buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, 2 * limit, NULL, NULL);
    if (!buffer)
        buffer = need(clCreateBuffer(context, CL_MEM_READ_WRITE, BYTES, NULL, NULL), "a buffer");
    MUST(launch(queue, sevens_into(buffer), COUNT));
    return verdict(read_int(queue, buffer, 0), 7);
}
