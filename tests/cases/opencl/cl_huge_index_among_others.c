/* The kernel that faults is queued between two innocent ones. */
#include "case.h"

int main(void)
{
    start();
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel sevens = sevens_into(buffer);
    cl_kernel shifted = new_kernel("shifted", SHIFTED);
    cl_kernel twice = twice_into(buffer, new_buffer(COUNT, 0));
    set_buffer(shifted, 0, buffer);
    set_int(shifted, 1, FAR_INDEX);
    cl_event gate = hold(queue);
    MUST(launch(queue, sevens, COUNT));
    MUST(launch(queue, shifted, COUNT)); // GUILTY
    MUST(launch(queue, twice, COUNT));
    open_gate(gate);
    MUST(clFinish(queue));
    return 0;
}
