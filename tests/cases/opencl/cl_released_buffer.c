/* A kernel keeps a buffer as its argument, and is launched after the buffer was released. */
#include "case.h"

int main(void)
{
    start();
    cl_mem buffer = new_buffer(LARGE_COUNT, 0);
    cl_kernel sevens = sevens_into(buffer);
    MUST(clReleaseMemObject(buffer));
    MUST(launch(queue, sevens, COUNT)); // GUILTY
    MUST(clFinish(queue));
    return 0;
}
