/*
 * Correct: an optional call is refused and never retried. No launch or transfer is lost, and the program
 * exits 0.
 */
#include "case.h"

int main(void)
{
    start();
    cl_device_partition_property partition[] = {CL_DEVICE_PARTITION_EQUALLY, 1 << 20, 0};
    cl_device_id part;
    if (clCreateSubDevices(device, partition, 1, &part, NULL) != CL_SUCCESS)
        puts("using the whole device");
    MUST(launch(queue, sevens_into(new_buffer(COUNT, 0)), COUNT));
    MUST(clFinish(queue));
    return 0;
}
