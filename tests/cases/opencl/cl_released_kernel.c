/* A kernel is launched after it was released. */
#include "case.h"

int main(void)
{
    start();
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel sevens = sevens_into(buffer);
    MUST(clReleaseKernel(sevens));
    MUST(launch(queue, sevens, COUNT)); // GUILTY
    return verdict(read_int(queue, buffer, 0), 7);
}
