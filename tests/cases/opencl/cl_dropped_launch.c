/* A launch is refused and nobody notices: the program exits 0 without its result. */
#include "case.h"

int main(void)
{
    start();
    size_t global = COUNT, local = 100;
    cl_kernel sevens = sevens_into(new_buffer(COUNT, 0));
    clEnqueueNDRangeKernel(queue, sevens, 1, NULL, &global, &local, 0, NULL, NULL); // GUILTY
    MUST(clFinish(queue));
    puts("done");
    return 0;
}
