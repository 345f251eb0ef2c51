/* Two owners each release a buffer that only one of them retained. */
#include "case.h"

int main(void)
{
    start();
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_mem alias = buffer;
    MUST(clReleaseMemObject(buffer));
    MUST(clReleaseMemObject(alias)); // GUILTY
    return 0;
}
