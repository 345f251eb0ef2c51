/* Correct: a read waits for the event of a launch that lies 20,000 unrelated commands in the past. */
#include "case.h"

int main(void)
{
    start();
    cl_command_queue busy = new_queue(0), reader = new_queue(0);
    cl_mem buffer = new_buffer(COUNT, 0);
    cl_kernel wanted = sevens_into(buffer), unrelated = sevens_into(new_buffer(COUNT, 0));
    cl_event written = launch_after(queue, wanted, COUNT, NULL);
    MUST(clFlush(queue));
    for (int step = 1; step <= 20000; step++) {
        MUST(clReleaseEvent(launch_after(busy, unrelated, COUNT, NULL)));
        if (step % 100 == 0)
            MUST(clFinish(busy));
    }
    int seen = 0;
    MUST(clEnqueueReadBuffer(reader, buffer, CL_TRUE, 0, sizeof seen, &seen, 1, &written, NULL));
    return verdict(seen, 7);
}
