/*
 * Correct: a launch is cancelled by setting its user event to an error, and the work is done on another
 * queue.
 */
#include "case.h"

int main(void)
{
    start();
    cl_command_queue speculative = new_queue(0);
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel sevens = sevens_into(buffer);
    cl_event go = new_gate();
    cl_event cancelled = launch_after(speculative, sevens, COUNT, go);
    MUST(clSetUserEventStatus(go, -1));
    if (clWaitForEvents(1, &cancelled) != CL_SUCCESS)
        puts("cancelled");
    MUST(launch(queue, sevens, COUNT));
    return verdict(read_int(queue, buffer, 0), 7);
}
