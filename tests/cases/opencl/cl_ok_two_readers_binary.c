/*
 * Correct: a kernel loaded from a binary, whose types may be unknown, reads a buffer that another queue also
 * reads.
 */
#include "case.h"

static cl_program reload(cl_program built)
{
    size_t size;
    MUST(clGetProgramInfo(built, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
    unsigned char *binary = need(malloc(size), "host memory");
    MUST(clGetProgramInfo(built, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL));
    const unsigned char *binaries[] = {binary};
    cl_program loaded = clCreateProgramWithBinary(context, 1, &device, &size, binaries, NULL, NULL);
    free(binary);
    MUST(clBuildProgram(loaded, 1, &device, "", NULL, NULL));
    return loaded;
}

int main(void)
{
    start();
    cl_command_queue other = new_queue(0);
    cl_program program = new_program(TWICE);
    MUST(clBuildProgram(program, 1, &device, "", NULL, NULL));
    cl_kernel twice = need(clCreateKernel(reload(program), "twice", NULL), "a kernel");
    cl_mem in = new_buffer(COUNT, 7), out = new_buffer(COUNT, 0);
    set_buffer(twice, 0, in);
    set_buffer(twice, 1, out);
    cl_event gate = hold(queue);
    MUST(launch(queue, twice, COUNT));
    int original = read_int(other, in, 0);
    open_gate(gate);
    return verdict(original + read_int(queue, out, 0), 21);
}
