/* Each side of a 256 by 256 work-group is within the device's limit, but their product is not. */
#include "case.h"

int main(void)
{
    start();
    size_t shape[] = {256, 256};
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel sevens = sevens_into(buffer);
    MUST(clEnqueueNDRangeKernel(queue, sevens, 2, NULL, shape, shape, 0, NULL, NULL)); // GUILTY
    return verdict(read_int(queue, buffer, 0), 7);
}
