/* Correct: the host polls a launch's event until it is complete, and then reads on another queue. */
#include "case.h"

int main(void)
{
    start();
    cl_command_queue other = new_queue(0);
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_event done = launch_after(queue, sevens_into(buffer), COUNT, NULL);
    MUST(clFlush(queue));
    cl_int state;
    do
        MUST(clGetEventInfo(done, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state, NULL));
    while (state > CL_COMPLETE);
    return verdict(read_int(other, buffer, 0), 7);
}
