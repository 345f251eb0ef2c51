/* The 37th of 100 queued launches of one kernel gets an offset far outside the buffer, and faults. */
#include "case.h"

int main(void)
{
    start();
    cl_kernel shifted = new_kernel("shifted", SHIFTED);
    set_buffer(shifted, 0, new_buffer(COUNT, 0));
    cl_event gate = hold(queue);
    for (int step = 1; step <= 100; step++) {
        set_int(shifted, 1, step == 37 ? FAR_INDEX : 0);
        MUST(launch(queue, shifted, COUNT)); // GUILTY
    }
    open_gate(gate);
    MUST(clFinish(queue));
    return 0;
}
