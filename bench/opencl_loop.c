/* Launches of an empty kernel on the first OpenCL device. */
#include "worker.h"

#define CL_TARGET_OPENCL_VERSION 200
#include <CL/cl.h>

static cl_context context;
static cl_command_queue queue;
static cl_kernel kernel;

static void launch(long count)
{
    for (long i = 0; i < count; i++) {
        clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){1}, NULL, 0, NULL, NULL);
        if ((i % 256 == 255 || i == count - 1) && clFinish(queue) != CL_SUCCESS)
            exit(1);
    }
}

/* Frees a block under a launch that never starts. */
static void fault(void)
{
    cl_event never = clCreateUserEvent(context, NULL);
    void *block = clSVMAlloc(context, CL_MEM_READ_WRITE, 4096, 0);
    clSetKernelArgSVMPointer(kernel, 0, block);
    clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){1}, NULL, 1, &never, NULL);
    clSVMFree(context, block);
}

int main(void)
{
    const char *source = "kernel void empty(global int *p) {}";
    cl_platform_id platform;
    cl_device_id device;
    if (clGetPlatformIDs(1, &platform, NULL) ||
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL))
        return 1;
    context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    queue = clCreateCommandQueueWithProperties(context, device, NULL, NULL);
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    clBuildProgram(program, 1, &device, "", NULL, NULL);
    kernel = clCreateKernel(program, "empty", NULL);
    cl_mem buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, 4096, NULL, NULL);
    clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer);
    serve("libOpenCL.so.1", "clFinish", launch, fault);
    return 0;
}
