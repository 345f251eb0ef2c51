/* A kernel faults on a huge index while an innocent, earlier one is still running on a second queue. */
#include "case.h"

int main(void)
{
    start();
    cl_command_queue other = new_queue(0);
    cl_kernel simmer = new_kernel("simmer", SIMMER);
    cl_kernel shifted = new_kernel("shifted", SHIFTED);
    set_buffer(simmer, 0, new_buffer(COUNT, 0));
    set_int(simmer, 1, SLOW_ROUNDS);
    set_buffer(shifted, 0, new_buffer(COUNT, 0));

    /* A first, harmless launch gets the code compiled, so that the fault comes at once. */
    set_int(shifted, 1, 0);
    MUST(launch(queue, shifted, COUNT));
    MUST(clFinish(queue));

    MUST(launch(other, simmer, 1));
    MUST(clFlush(other));
    set_int(shifted, 1, FAR_INDEX);
    MUST(launch(queue, shifted, COUNT)); // GUILTY
    MUST(clFinish(queue));
    MUST(clFinish(other));
    return 0;
}
