/*
 * Correct: queries for an absent device type, an unknown property and missing profiling data all fail
 * harmlessly.
 */
#include "case.h"

int main(void)
{
    start();
    cl_platform_id platform;
    cl_device_id accelerator;
    cl_ulong value;
    char too_short[1];
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_event done = launch_after(queue, sevens_into(buffer), COUNT, NULL);
    MUST(clWaitForEvents(1, &done));
    MUST(clGetPlatformIDs(1, &platform, NULL));

    int refused = 0;
    refused += clGetDeviceIDs(platform, CL_DEVICE_TYPE_ACCELERATOR, 1, &accelerator, NULL) != CL_SUCCESS;
    refused += clGetDeviceInfo(device, 0x7fff, sizeof value, &value, NULL) != CL_SUCCESS;
    refused += clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof too_short, too_short, NULL) != CL_SUCCESS;
    refused +=
        clGetEventProfilingInfo(done, CL_PROFILING_COMMAND_END, sizeof value, &value, NULL) != CL_SUCCESS;
    return verdict(refused, 4);
}
