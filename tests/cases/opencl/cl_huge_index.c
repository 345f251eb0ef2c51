/* An offset far outside the buffer makes the kernel fault. */
#include "case.h"

int main(void)
{
    start();
    cl_kernel shifted = new_kernel("shifted", SHIFTED);
    set_buffer(shifted, 0, new_buffer(COUNT, 0));
    set_int(shifted, 1, FAR_INDEX);
    MUST(launch(queue, shifted, COUNT)); // GUILTY
    MUST(clFinish(queue));
    return 0;
}
