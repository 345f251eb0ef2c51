/*
 * Correct: the program exits 1 over a missing file. Before that, a query failed and a refused launch was
 * retried.
 */
#include "case.h"

int main(void)
{
    start();
    size_t global = COUNT, local = 100;
    cl_ulong vendor_property;
    if (clGetDeviceInfo(device, 0x7fff, sizeof vendor_property, &vendor_property, NULL) != CL_SUCCESS)
        puts("no vendor extension");
    cl_kernel sevens = sevens_into(new_buffer(COUNT, 0));
    if (clEnqueueNDRangeKernel(queue, sevens, 1, NULL, &global, &local, 0, NULL, NULL) != CL_SUCCESS)
        MUST(launch(queue, sevens, global));
    MUST(clFinish(queue));

    FILE *results = fopen("no-such-folder/results.txt", "w");
    if (!results) {
        perror("no-such-folder/results.txt");
        return 1;
    }
    return fclose(results) != 0;
}
