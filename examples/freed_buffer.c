/* Launches a kernel with a buffer that has been freed. On its own, it dies of a bare segfault. */
#define CL_TARGET_OPENCL_VERSION 200
#include <CL/cl.h>
#include <stdio.h>

static const char *source = "kernel void relax(global float *field) { field[get_global_id(0)] *= 0.5f; }";

int main(void)
{
    cl_platform_id platform;
    cl_device_id device;
    if (clGetPlatformIDs(1, &platform, NULL) ||
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL)) {
        fputs("there is no OpenCL device\n", stderr);
        return 1;
    }
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, NULL, NULL);
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    clBuildProgram(program, 1, &device, "", NULL, NULL);
    cl_kernel relax = clCreateKernel(program, "relax", NULL);

    size_t cells = 4096 * 4096;
    float *field = clSVMAlloc(context, CL_MEM_READ_WRITE, cells * sizeof *field, 0);
    clSetKernelArgSVMPointer(relax, 0, field);
    clEnqueueNDRangeKernel(queue, relax, 1, NULL, &cells, NULL, 0, NULL, NULL);
    clFinish(queue);
    clSVMFree(context, field);

    clEnqueueNDRangeKernel(queue, relax, 1, NULL, &cells, NULL, 0, NULL, NULL); /* the fault */
    clFinish(queue);
    puts("done");
    return 0;
}
