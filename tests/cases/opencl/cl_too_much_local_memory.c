/* A launch asks for four times the local memory that the device has. */
#include "case.h"

static const char source[] = "kernel void stage(global int *p, local int *tile) {\n"
                             "    tile[get_local_id(0)] = 7;\n"
                             "    barrier(CLK_LOCAL_MEM_FENCE);\n"
                             "    p[get_global_id(0)] = tile[0];\n"
                             "}\n";

int main(void)
{
    start();
    cl_ulong available;
    MUST(clGetDeviceInfo(device, CL_DEVICE_LOCAL_MEM_SIZE, sizeof available, &available, NULL));
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel stage = new_kernel("stage", source);
    set_buffer(stage, 0, buffer);
    MUST(clSetKernelArg(stage, 1, available * sizeof(int), NULL));
    MUST(launch(queue, stage, COUNT)); // GUILTY
    return verdict(read_int(queue, buffer, 0), 7);
}
