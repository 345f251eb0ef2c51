/*
 * Correct: queues, buffers, kernels and events are made and released in a loop, so that their addresses
 * recur.
 */
#include "case.h"

int main(void)
{
    start();
    cl_program program = new_program(SEVENS);
    MUST(clBuildProgram(program, 1, &device, "", NULL, NULL));
    int sum = 0;
    for (int round = 0; round < 50; round++) {
        cl_command_queue own = new_queue(0);
        cl_mem buffer = new_buffer(COUNT, 0);
        cl_kernel sevens;
        MUST(clCreateKernelsInProgram(program, 1, &sevens, NULL));
        set_buffer(sevens, 0, buffer);
        cl_event done = launch_after(own, sevens, COUNT, NULL);
        sum += read_int(own, buffer, 0);
        MUST(clReleaseEvent(done));
        MUST(clReleaseKernel(sevens));
        MUST(clReleaseMemObject(buffer));
        MUST(clReleaseCommandQueue(own));
    }
    return verdict(sum, 50 * 7);
}
