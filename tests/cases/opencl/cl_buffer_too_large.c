/* One buffer is larger than the device's maximum allocation. */
#include "case.h"

int main(void)
{
    start();
    cl_ulong limit;
    cl_int status;
    MUST(clGetDeviceInfo(device, CL_DEVICE_MAX_MEM_ALLOC_SIZE, sizeof limit, &limit, NULL));
    clCreateBuffer(context, CL_MEM_READ_WRITE, limit + BYTES, NULL, &status); // GUILTY
    MUST(status);
    return 0;
}
